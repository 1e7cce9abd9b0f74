import { expect, test } from "bun:test";
import { catalogueOf } from "@walkers-wake/journey";
import { sheetOf } from "@walkers-wake/renderer-pixi";
import { atlas } from "../../../../journey/test/play.ts";
import { JOURNEY_WORDS } from "../../ui/journey-words.ts";
import { notesOn } from "./inspect-notes.ts";

test("a Journey's Omen is explained as an Omen, and not as a keepsake with a tag", () => {
  const world = catalogueOf(atlas);
  const [omen, keepsake] = ["Long Grass", "Loupe"].map((id) => new Map(notesOn(world, sheetOf(world, id)).words));
  expect([omen.get("Omen"), omen.has("Keepsake"), keepsake.has("Keepsake")]).toEqual([JOURNEY_WORDS.Omen, false, true]);
});
