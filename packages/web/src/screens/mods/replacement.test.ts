import { expect, test } from "bun:test";
import { replacementOf } from "./replacement.ts";

test.each([
  ["1.9", "1.10", "newer"],
  ["1.10", "1.9", "older"],
  ["2.0.0", "2.0.0-beta.1", "older"],
  ["v1.0", "1.0.0", "other"],
  ["spring", "winter", "other"],
  ["1.0", undefined, "other"],
  [undefined, "0.1", "newer"],
])("over version %p, %p is %s", (installed, offered, expected) => {
  expect(replacementOf(installed, offered)).toBe(expected);
});
