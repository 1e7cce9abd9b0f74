import { expect, test } from "bun:test";
import { estimate, fitName } from "./ruler.ts";

const lines = (name, width, height) => fitName(estimate, name, { width, height }, 17).map(({ text }) => text);

test("a name takes two lines only when one would cut it short, and there is room for two", () => {
  expect(lines("SAFETY IN NUMBERS", 200, 26)).toEqual(["SAFETY IN NUMBERS"]);
  expect(lines("SAFETY IN NUMBERS", 50, 26)).toEqual(["SAFETY IN", "NUMBERS"]);
  expect(lines("SAFETY IN NUMBERS", 50, 15)).toEqual([expect.stringMatching(/^SAFETY.*…$/)]);
});
