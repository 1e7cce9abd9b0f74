import { expect, test } from "bun:test";
import { catalogueOf, crossingAt, DEFAULT_SETUP } from "@walkers-wake/journey";
import { sheetOf } from "@walkers-wake/renderer-pixi";
import { atlas } from "../../../../journey/test/play.ts";
import { JOURNEY_WORDS } from "../../ui/journey-words.ts";
import { notesOn } from "./inspect-notes.ts";

test("a Journey's Omen is explained as an Omen, and not as a keepsake with a tag", () => {
  const world = catalogueOf(atlas);
  const [omen, keepsake] = ["Long Grass", "Loupe"].map((id) => new Map(notesOn(world, sheetOf(world, id)).words));
  expect([omen.get("Omen"), omen.has("Keepsake"), keepsake.has("Keepsake")]).toEqual([JOURNEY_WORDS.Omen, false, true]);
});

test("a world's own keepsake with the tag Omen is no Omen, alone or beside the Journey's of the same name", () => {
  const [guest] = atlas.guests;
  const templates = { ...guest.world.templates, "Long Grass": { kind: "keepsake", keywords: ["Omen"] } };
  const own = { ...guest.world, tags: ["Omen"], templates };
  const { world, localId } = crossingAt({ ...atlas, guests: [{ ...guest, world: own }] }, DEFAULT_SETUP, own.id, 1);
  const sheets = [sheetOf(own, "Long Grass"), sheetOf(world, "Long Grass"), sheetOf(world, localId("Long Grass"))];
  expect(sheets.map(({ sort }) => sort)).toEqual([undefined, undefined, "omen"]);
});
