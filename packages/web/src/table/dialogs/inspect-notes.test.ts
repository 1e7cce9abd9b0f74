import { expect, test } from "bun:test";
import { sheetOf } from "@walkers-wake/renderer-pixi";
import { BELL } from "../../../test/diving-bell.ts";
import { notesOn } from "./inspect-notes.ts";

test("the world's rules, and no card, come with the line of its first turn", () => {
  const gistOf = (face) => notesOn(BELL.world, sheetOf(BELL.world, face), "Mind your Air.").gist;
  expect([null, "Wrench", 2].map(gistOf)).toEqual(["Mind your Air.", null, null]);
});
