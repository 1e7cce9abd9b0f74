import { afterAll, expect, test } from "bun:test";
import {
  advance,
  availableActions,
  checkState,
  createWorld,
  DEFAULT_RUN_MODIFIERS,
  deepFreeze,
  foldEvents,
  hashState,
  listActions,
  playBack,
  playerEvents,
  playerView,
  reduce,
  sampleState,
  seenEventSchema,
  stateSchema,
  viewSchema,
} from "../src/index.ts";
import { dealAct } from "../src/rules/world-deck.ts";
import { MOST_ANSWERS, naming, randomPlay } from "./play.ts";

const viaJson = (value) => JSON.parse(JSON.stringify(value));

/** How many copies of each template the run holds, in any zone of the acts opened so far. */
function census(state) {
  const cards = [
    state.hand,
    state.playerTop,
    state.playerDraw,
    state.playerDiscard,
    state.played,
    state.worldTop,
    state.held,
    state.destroyed,
    state.keepsakes,
  ].flat();
  expect(new Set(cards.map(({ id }) => id)).size).toBe(cards.length);
  return [...cards.map(({ templateId }) => templateId), ...state.worldDraw];
}

function arrivals(world, { seed, modifiers }, event) {
  if (event.type === "ActStarted") return dealAct(world, { seed, modifiers, act: event.act });
  return ["CardGained", "HazardAdded", "HazardLaid", "KeepsakeGained", "CardBecame"].includes(event.type)
    ? [event.card.templateId]
    : [];
}

function departures(event) {
  const gone = ["KeepsakeLost", "HazardsExiled", "HazardDiscarded", "HazardCleared", "HazardVanished", "HazardHatched"];
  if (event.type === "CardBecame") return [event.was.templateId];
  return gone.includes(event.type) ? (event.cards ?? [event.card]).map((card) => card.templateId) : [];
}

const key = (action) =>
  JSON.stringify(action.picks ? { ...action, picks: action.picks.toSorted((a, b) => a - b) } : action);

function candidateActions(state) {
  const ids = [0, state.nextId, ...state.hand.map(({ id }) => id), ...state.playerDraw.slice(0, 1).map(({ id }) => id)];
  const options = [...new Set([...(state.choice?.options ?? []), ...ids.slice(0, 4)])].slice(0, 6);
  const picks = [[], options, ...options.flatMap((a) => [[a], ...options.map((b) => [a, b])])];
  return [
    { type: "EndTurn" },
    { type: "Cheat" },
    ...ids.flatMap((cardId) => [
      { type: "PlayCard", cardId },
      { type: "DiscardHazard", cardId },
    ]),
    ...picks.map((chosen) => ({ type: "Choose", picks: chosen })),
  ];
}

export const inWorld =
  (world, modifiers = DEFAULT_RUN_MODIFIERS) =>
  () => ({ world, modifiers, mostActions: Number.POSITIVE_INFINITY });

/** Declares a test for each property. `runOf` gives a seed's world and modifiers. */
export function testProperties(runOf, leastRuns = 0) {
  // Each run is played once, for all of the properties.
  const played = [];
  afterAll(() => played.splice(0));
  const forRuns = (runs, check) => {
    for (let seed = 0; seed < Math.max(runs, leastRuns); seed++) {
      const { world, modifiers, mostActions } = runOf(seed);
      naming(seed, () => {
        played[seed] ??= [...randomPlay(world, seed, modifiers).take(mostActions)];
        check({ seed, world, modifiers, steps: played[seed] });
      });
    }
  };
  const forSteps = (runs, check) =>
    forRuns(runs, ({ world, modifiers, steps }) => {
      for (const step of steps) check({ world, modifiers, ...step });
    });

  test("no card appears or vanishes without an event", () =>
    forSteps(60, ({ world, before, after, events }) => {
      const accounted = [...census(before), ...events.flatMap((event) => arrivals(world, before, event))];
      expect([...census(after), ...events.flatMap(departures)].sort()).toEqual(accounted.sort());
    }));

  test("folding an action's events over the view gives the next view", () =>
    forSteps(100, ({ world, before, after, events }) => {
      const folded = foldEvents(world, playerView(world, before), playerEvents(world, before, events));
      expect(folded).toEqual(playerView(world, after));
    }));

  test("folding the opening's events deals the first hand", () =>
    forRuns(30, ({ seed, world, modifiers }) => {
      const { undealt, state, events } = createWorld(world, String(seed), modifiers);
      const folded = foldEvents(world, playerView(world, undealt), playerEvents(world, undealt, events));
      expect(folded).toEqual(playerView(world, state));
    }));

  test("a twin rebuilt from JSON after every action stays equal", () =>
    forRuns(40, ({ seed, world, modifiers, steps }) => {
      const twinWorld = viaJson(world);
      let twin = createWorld(twinWorld, String(seed), modifiers);
      for (const { action, after, events } of steps) {
        twin = advance(twinWorld, viaJson(twin.state), viaJson(action));
        expect(twin.state).toEqual(after);
        expect(twin.events).toEqual(events);
      }
    }));

  test("the input state is never changed", () =>
    forSteps(30, ({ world, before, action, after }) => {
      const frozen = deepFreeze(viaJson(before));
      expect(advance(world, frozen, deepFreeze(action)).state).toEqual(after);
      expect(frozen).toEqual(before);
    }));

  test("a state has a legal action exactly when the run is unfinished", () =>
    forSteps(100, ({ world, after }) => {
      expect(listActions(availableActions(world, after), 1).length > 0).toBe(after.status === "playing");
    }));

  test("every listed action is accepted, and any other is refused with nothing changed", () =>
    forSteps(12, ({ world, after: state }) => {
      const snapshot = JSON.stringify(state);
      const listed = listActions(availableActions(world, state), MOST_ANSWERS);
      const legal = new Set(listed.map(key));
      const wrong = [...listed, ...(listed.length < MOST_ANSWERS ? candidateActions(state) : [])].filter(
        (action) => reduce(world, state, action).ok !== legal.has(key(action)),
      );
      expect(wrong).toEqual([]);
      expect(JSON.stringify(state)).toBe(snapshot);
    }));

  test("a sampled state has the same view and the same legal actions", () =>
    forSteps(40, ({ world, before, action }) => {
      const view = playerView(world, before);
      const sample = sampleState(world, view, before.nextId);
      expect(playerView(world, sample)).toEqual(view);
      expect(availableActions(world, sample)).toEqual(availableActions(world, before));
      expect(reduce(world, sample, action).ok).toBe(true);
    }));

  test("every state, view and event passes its schema unchanged", () =>
    forSteps(20, ({ world, before, after, events }) => {
      const [view, seen] = [playerView(world, after), playerEvents(world, before, events)];
      expect(hashState(stateSchema.parse(viaJson(after)))).toBe(hashState(after));
      expect([viewSchema.parse(view), seen.map((event) => seenEventSchema.parse(event))]).toEqual([view, seen]);
      expect(checkState(world, after)).toEqual([]);
    }));

  test("resources stay within their limits", () =>
    forSteps(60, ({ world, after }) => {
      const { hp, maxHp, energy, heat, light, braceCharges, pendingSnatches, discardsLeft } = after;
      expect(
        Math.min(hp, maxHp - hp, energy, heat, light, braceCharges, pendingSnatches, discardsLeft),
      ).toBeGreaterThanOrEqual(0);
      for (const [name, value] of Object.entries(after.counters))
        expect(value).toBeWithin(0, (world.counters[name].max ?? 99) + 1);
      expect(hp === 0).toBe(after.lostTo === "hp");
    }));

  test("a card has a timer exactly while it is a timed hazard in hand", () =>
    forSteps(30, ({ world, after }) => {
      const isTimed = ({ templateId }) => "timer" in world.templates[templateId];
      expect(after.hand.filter((card) => card.timer > 0)).toEqual(after.hand.filter(isTimed));
      expect(after.worldTop.filter((card) => "timer" in card)).toEqual([]);
    }));

  test("the seed and the action log replay to the same state", () =>
    forRuns(30, ({ seed, world, modifiers, steps }) => {
      if (steps.length === 0) return;
      const { state, refused } = playBack({
        world,
        modifiers,
        seed: String(seed),
        actions: steps.map(({ action }) => action),
      });
      expect(refused).toBeNull();
      expect(hashState(state)).toBe(hashState(steps.at(-1).after));
    }));
}
