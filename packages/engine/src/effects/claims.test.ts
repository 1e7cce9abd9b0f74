// Each kind of effect is played once, and what happens is compared with what the game is told of that kind.
import { describe, expect, test } from "bun:test";
import { describeEffects } from "../../../worlds/src/authoring/effects.ts";
import { EXAMPLE_WORLD } from "../../../worlds/src/authoring/examples.ts";
import { hazard, tool, whiteout, worldWith } from "../../test/worlds.ts";
import { actsOnCard, advance, arrange, availableActions, givenBy, isReward, listActions, ruleFor } from "../index.ts";

const HEAL = { kind: "Heal", amount: 1 };
const BACKLASH = { kind: "With", pick: "newest", in: "played", do: { kind: "Replay", against: true } };
const { templates, boonPools } = EXAMPLE_WORLD;
const [counters, marks] = [{ Air: { help: "Air." } }, { Rust: { help: "Rust." } }];

function worldFor(example) {
  const effect = actsOnCard(example) ? { kind: "With", pick: "oldest", where: { is: "hazard" }, do: example } : example;
  return worldWith({
    ...{ counters, marks, boonPools: { ...whiteout.boonPools, ...boonPools } },
    templates: {
      ...templates,
      Tried: tool(effect),
      Wall: hazard(50, { timer: 3, onHatch: HEAL, onPartialClear: HEAL }),
      Mimic: hazard(9, { onDiscarded: BACKLASH }),
    },
  });
}

/** The events of playing it, and then of the last answer to each question. None if it cannot be played. */
function eventsOf(world) {
  let state = arrange(world, { hand: ["Tried", "Wall", "Explore"], playerDraw: ["Explore", "Explore", "Explore"] });
  const options = () => listActions(availableActions(world, state));
  const events = [];
  let action = options().find(({ cardId }) => cardId === state.hand[0].id);
  while (action) {
    const outcome = advance(world, state, action);
    state = outcome.state;
    events.push(...outcome.events);
    action = state.choice && options().at(-1);
  }
  return events;
}

function backlashIn(world) {
  const state = arrange(world, { hand: ["Mimic"], played: ["Tried"] });
  return state.hp - advance(world, state, { type: "DiscardHazard", cardId: state.hand[0].id }).state.hp;
}

describe.each(describeEffects().map(({ kind, example }) => [kind, example]))("%s", (_, example) => {
  const [rule, world] = [ruleFor(example), worldFor(example)];
  const events = eventsOf(world);

  test("replayed against the player, takes as much HP as it deals progress", () => {
    const dealt = events.reduce((sum, event) => sum + (event.type === "ProgressDealt" ? event.amount : 0), 0);
    expect(backlashIn(world)).toBe(dealt);
    if (rule.nests) expect(rule.progress).toBeDefined();
  });

  test("says whether it can set off a hook without asking", () => {
    const first = events.find(({ type }) => ["ChoiceRequested", "HookFired", "TimersShifted"].includes(type));
    expect(rule.firesHooks ?? false).toBe(!rule.needsScope && first !== undefined && first.type !== "ChoiceRequested");
  });

  test("says whether it draws the player's cards or gives energy", () => {
    const draws = events.some(({ type }) => type === "CardsDrawn");
    const charges = events.some((event) => event.type === "EnergyChanged" && event.delta > 0);
    if (!rule.nests) expect(rule.refills?.(example) ?? null).toBe(draws ? "hand" : charges ? "energy" : null);
  });

  test("is a reward if it gives the player a card that it names", () => {
    const gives = events.some(({ type }) => type === "CardGained" || type === "KeepsakeGained");
    const names = rule.references?.(example).some(({ to }) => ["player", "keepsake", "card", "pool"].includes(to));
    expect(isReward(world, example) || givenBy(world, example) !== null).toBe(Boolean(gives && names));
  });
});
