import { expect, test } from "bun:test";
import { COMMON_FEATS, NEW_PROFILE } from "@walkers-wake/progression";
import { earnedByAbandoning } from "../../services/text/run-text.ts";
import { costOfAbandoning } from "./abandon.ts";

const profile = { ...NEW_PROFILE, streak: 3, daily: { date: "2027-03-03", streak: 2 } };
const cost = (info, change) => costOfAbandoning({ slot: "main", run: { info } }, { ...profile, ...change });

test("abandoning warns only of the streaks that it ends", () => {
  expect(cost({})).toEndWith("ends your winning streak of 3.");
  expect(cost({}, { streak: 0 })).not.toContain("streak");
  expect(cost({ isMod: true })).not.toContain("streak");
  expect(cost({ daily: "2027-03-04" })).toContain("your winning streak of 3 and your daily streak of 2.");
  expect(cost({ daily: "2027-03-03" })).not.toContain("daily streak");
});

test("a feat that is earned by abandoning is named", () => {
  const [feat] = COMMON_FEATS;
  expect(earnedByAbandoning({ newFeats: [feat], fragments: 15 })).toEndWith(`${feat.name}, and 15 Memory Fragments.`);
  expect(earnedByAbandoning({ newFeats: [], fragments: 0 })).toBeNull();
});
