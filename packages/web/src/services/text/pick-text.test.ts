import { expect, test } from "bun:test";
import { listPicks } from "@walkers-wake/journey";
import { atlas, wander } from "../../../../journey/test/play.ts";
import { pickText } from "./pick-text.ts";

test("no two answers to a question are worded alike, and each kind of question has its words", () => {
  const kinds = new Set();
  for (let seed = 0; seed < 12; seed++)
    for (const { before } of wander(atlas, `words ${seed}`, { patience: 0 })) {
      if (!before.question) continue;
      kinds.add(before.question.kind);
      const words = listPicks(atlas, before).map((pick) => pickText(atlas, before, pick));
      expect(new Set(words).size, words.join("; ")).toBe(words.length);
      expect(words.join()).not.toContain("undefined");
    }
  expect([...kinds].sort()).toEqual(["deck", "door", "enter", "offer", "rework", "scene"]);
});
