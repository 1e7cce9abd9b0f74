import { expect, test } from "bun:test";
import { Random, seedStream } from "@walkers-wake/engine";
import { cover } from "./brush.ts";

test("a cover takes a part that lies within its picture, and has its place's shape to a pixel", () => {
  const random = new Random(seedStream("cover", "test"));
  for (let count = 0; count < 2000; count++) {
    const picture = { width: 1 + random.below(2000), height: 1 + random.below(2000) };
    const rect = { x: 0, y: 0, width: 1 + random.below(9000) / 7, height: 1 + random.below(9000) / 7 };
    const part = [];
    cover({ drawImage: (_, ...numbers) => part.push(...numbers) }, picture, rect, random.below(101) / 100);
    // WebKit compares them in single precision.
    const [x, y, width, height] = part.map(Math.fround);
    expect(Math.min(x, y, width - 1, height - 1)).toBeGreaterThanOrEqual(0);
    expect(Math.max(x + width - picture.width, y + height - picture.height)).toBeLessThanOrEqual(0);
    const scale = Math.max(rect.width / picture.width, rect.height / picture.height);
    expect(Math.max(Math.abs(width - rect.width / scale), Math.abs(height - rect.height / scale))).toBeLessThan(1);
  }
});
