import { afterEach, expect, test } from "bun:test";
import { generatedSteps } from "../../test/generated.ts";
import { tool, worldWith } from "../../test/worlds.ts";
import { couldDo } from "../effects/step.ts";
import { ruleFor } from "../effects/table.ts";
import { arrange, availableActions, checkAction } from "../index.ts";
import { kitOf } from "../model/rulebook.ts";
import { rulebookOf } from "./compile.ts";
import { openDraft } from "./draft.ts";
import { playCard } from "./play.ts";

const rule = ruleFor({ kind: "None" });
afterEach(() => void delete rule.canAct);

test("a new effect's canAct sees the whole state, unless it says that it needs less", () => {
  rule.canAct = ({ state }) => state.playerDiscard.length > 0;
  const world = worldWith({ templates: { Stir: tool({ kind: "None" }) } });
  const whyNot = (playerDiscard) => {
    const state = arrange(world, { hand: ["Stir"], playerDiscard });
    return checkAction(world, state, { type: "PlayCard", cardId: state.hand[0].id })?.code;
  };
  expect([whyNot([]), whyNot(["Dash"])]).toEqual(["cannotAct", undefined]);
});

test("every card that a shortcut lets be played could act in a trial of its play", () => {
  const shortcuts = { nothing: 0, hazard: 0 };
  for (const { world, seed, after: state } of generatedSteps()) {
    const rules = rulebookOf(world, state.modifiers.keepsakes);
    for (const id of availableActions(world, state).playable) {
      const card = state.hand.find((held) => held.id === id);
      const { effect, playNeeds, actsOnAnyHazard } = kitOf(rules, card);
      if (!actsOnAnyHazard) continue;
      shortcuts[playNeeds === "nothing" ? "nothing" : "hazard"]++;
      const trial = Object.assign(openDraft(rules, state), { isTrial: true });
      expect([seed, card, couldDo(trial, effect, playCard(trial, card))]).toEqual([seed, card, true]);
    }
  }
  expect(Math.min(shortcuts.nothing, shortcuts.hazard)).toBeGreaterThan(100);
});
