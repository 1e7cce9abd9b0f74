import { expect, test } from "bun:test";
import { generatedSteps } from "../../test/generated.ts";
import { worldWith } from "../../test/worlds.ts";
import { advance, createWorld } from "../index.ts";
import { rulebookOf } from "./compile.ts";
import { Dice } from "./dice.ts";
import { closeDraft, eventsOf, openDraft } from "./draft.ts";
import { reduceBy } from "./reduce.ts";

test("a draft that is used again keeps nothing of the action before", () => {
  const world = worldWith({});
  const [rules, { state }] = [rulebookOf(world), createWorld(world, "seed")];
  const shown = (draft) => ({ ...draft, log: eventsOf(draft) });
  // While the first is open, the second has to be a new one.
  const [, fresh] = [openDraft(rules, state), shown(openDraft(rules, state))];
  const drafts = new Set();
  let steps = 0;
  for (const step of generatedSteps()) {
    if (++steps % 5 > 0) continue;
    reduceBy(new Dice([]), step.world, step.before, step.action);
    const draft = openDraft(rules, state);
    expect(shown(draft)).toEqual(fresh);
    drafts.add(draft);
    closeDraft(draft);
  }
  expect(drafts.size).toBeLessThan(steps / 10);
});

test("later actions leave an outcome as it was", () => {
  let [kept, copy, paused] = [null, "null", 0];
  for (const { world, before, action } of generatedSteps()) {
    const outcome = advance(world, before, action);
    expect(JSON.stringify(kept)).toBe(copy);
    kept = [outcome.events, outcome.state.stack];
    copy = JSON.stringify(kept);
    if (outcome.state.stack.length > 0) paused++;
  }
  expect(paused).toBeGreaterThan(20);
});
