import { expect, test } from "bun:test";
import { HOOK_LABELS } from "@walkers-wake/engine";
import { LEGIBLE } from "../layout/layout.ts";
import { captionSize, stripPicture } from "./caption.ts";
import { estimate } from "./ruler.ts";
import { PADDING, STRIP_HEIGHTS } from "./strip-plan.ts";
import { CALLS } from "./words.ts";

const SAID = [
  ...Object.values(HOOK_LABELS),
  CALLS.progressLost,
  CALLS.snatched,
  CALLS.hastened,
  CALLS.upgraded,
  CALLS.leaves,
];

test.each(SAID)("“%s” is legible on any strip, and stops short of its rules", (text) => {
  for (const height of STRIP_HEIGHTS) {
    for (const width of [170, 250, 378]) {
      const picture = stripPicture({ x: 0, y: 0, width, height });
      const [size, words] = [captionSize(text, picture), text.toUpperCase().split(" ")];
      expect(size).toBeGreaterThanOrEqual(LEGIBLE);
      expect(words.length * size).toBeLessThanOrEqual(height + 0.01);
      // It is centred, so half of any excess lies towards the rules.
      for (const word of words) expect(estimate(word, size, "display")).toBeLessThan(picture.width + 2 * PADDING);
    }
  }
});
