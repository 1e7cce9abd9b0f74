import { expect, test } from "bun:test";
import { CUES, cueOf } from "./cues.ts";

test("each event has a sound of its own, as do healing, a burn, an upgrade, a falling counter, The Walker and the Door", () => {
  const drawn = (templateId) => ({ type: "HazardsDrawn", cards: [{ id: 1, templateId }] });
  const special = [
    { type: "HpChanged", delta: 2 },
    { type: "CardsDestroyed", by: "burn" },
    { type: "CardBecame", isUpgrade: true },
    { type: "CounterChanged", delta: -1 },
    drawn("The Walker"),
    drawn("Door"),
  ];
  const all = [...Object.values(CUES), ...special.map(cueOf)].map((cue) => JSON.stringify(cue));
  expect(new Set(all).size).toBe(all.length);
});
