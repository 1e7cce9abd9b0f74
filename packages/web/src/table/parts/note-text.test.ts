import { expect, test } from "bun:test";
import { line, term } from "@walkers-wake/engine";
import { tagText } from "./note-text.ts";

test("a tag with a bright ground has no coloured terms, and one with a dark ground keeps them", () => {
  const note = { verdict: line`Clears it`, details: [term("star", "+2 Seal")] };
  const isColoured = (mood, isStrip) => tagText({ ...note, mood }, isStrip, true).some(({ icon }) => icon);
  expect([isColoured("clears", true), isColoured("plain", true), isColoured("clears", false)]).toEqual([
    false,
    true,
    true,
  ]);
});
