import { expect, test } from "bun:test";
import { isCurrent } from "./journal.ts";

test.each([
  ["nothing was stored since", 7, "other", true],
  ["its own last transaction was stored", 8, "me", true],
  ["another page has saved", 8, "other", false],
  ["its own page went on saving", 9, "me", false],
  ["the database was cleared", 0, undefined, false],
])("a journal is used only over the save that it follows: %s", (_, revision, writer, expected) => {
  expect(isCurrent({ revision: 7, writer: "me", changes: [] }, revision, writer)).toBe(expected);
});
