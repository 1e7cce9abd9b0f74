import { expect, setDefaultTimeout, test } from "bun:test";
import { generatedSteps, WORLD_COUNT } from "../../test/generated.ts";
import { naming, randomPlay } from "../../test/play.ts";
import { ALL_WORLDS } from "../../test/worlds.ts";
import {
  advance,
  availableActions,
  depthOf,
  hostsOf,
  liveFace,
  playerEvents,
  playerView,
  revealsAnything,
  rulebookOf,
  sampleState,
  stepsOf,
} from "../index.ts";
import { costOf, energyCostOf } from "../read/numbers.ts";

setDefaultTimeout(WORLD_COUNT * 1000);

function* stepsIn(world) {
  for (let seed = 0; seed < 60; seed++) for (const step of randomPlay(world, seed)) yield { world, seed, ...step };
}

/** The same table, with other faces under the concealed hazards, another order in both decks, and other luck. */
const otherwise = (world, state, seed) => ({
  ...sampleState(world, playerView(world, state), seed),
  ...{ nextId: state.nextId, steps: state.steps },
});

test.each([
  ...ALL_WORLDS.map((world) => [world.id, () => stepsIn(world)]),
  ["generated worlds", () => generatedSteps(WORLD_COUNT * 3)],
])("in %s, an action that reveals nothing looks the same whatever is hidden", (_, steps) => {
  let quiet = 0;
  for (const { world, seed, before, action, after, events } of steps()) {
    if (revealsAnything(world, before, { state: after, events })) continue;
    const twin = otherwise(world, before, quiet++);
    const outcome = advance(world, twin, action);
    naming(seed, () => {
      expect(playerEvents(world, twin, outcome.events)).toEqual(playerEvents(world, before, events));
      expect(revealsAnything(world, twin, outcome)).toBe(false);
    });
  }
  expect(quiet).toBeGreaterThan(300);
});

/** What the player is told, until a concealed hazard first gives itself away by what it does. */
function toldUntilBetrayed(world, before, events) {
  const ACTS = /HookFired|CardBecame|Hazard(Cleared|Hatched|Vanished|sReturned|sRevealed)/;
  const canHide = ({ templateId }) => depthOf(world.templates[templateId]) > 0;
  const betrayal = events.findIndex(
    ({ type, card, was = card, cards = [was] }) => ACTS.test(type) && cards.some(canHide),
  );
  return playerEvents(world, before, betrayal < 0 ? events : events.slice(0, betrayal));
}

test("no trigger, count, change or pick tells one concealed hazard from another", () => {
  let swapped = 0;
  for (const { world, seed, before, action, events } of generatedSteps(WORLD_COUNT * 6)) {
    if (before.choice || !playerView(world, before).hand.some(({ templateId }) => templateId === null)) continue;
    // These two released effects count the tags on concealed faces, and say so.
    if (hostsOf(world).some(({ host }) => stepsOf(host).some(({ effect }) => effect.per?.kind === "KeywordInHand")))
      continue;
    const twin = { ...before, hand: otherwise(world, before, swapped++).hand };
    const told = [
      toldUntilBetrayed(world, before, events),
      toldUntilBetrayed(world, twin, advance(world, twin, action).events),
    ];
    const shared = Math.min(...told.map(({ length }) => length));
    naming(seed, () => {
      expect(availableActions(world, twin)).toEqual(availableActions(world, before));
      expect(told[1].slice(0, shared)).toEqual(told[0].slice(0, shared));
    });
  }
  expect(swapped).toBeGreaterThan(100);
});

test("the cost that a face shows, from the view alone, is the one that the rules use", () => {
  for (const { world, seed, after: state } of generatedSteps()) {
    const view = playerView(world, state);
    const sight = { world, rules: rulebookOf(world, state.modifiers.keepsakes), state, work: 0 };
    for (const card of [...view.hand, ...view.keepsakes].filter(({ templateId }) => templateId !== null)) {
      const { template, cost } = liveFace(world, view, card);
      if (typeof cost?.now !== "number") continue;
      naming(seed, () => expect(cost.now).toBe((template.kind === "world" ? costOf : energyCostOf)(sight, card)));
    }
  }
});
