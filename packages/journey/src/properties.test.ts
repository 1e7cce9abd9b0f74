import { expect, setDefaultTimeout, test } from "bun:test";
import { checkModifiers, checkState, deepFreeze } from "@walkers-wake/engine";
import { atlas, wander } from "../test/play.ts";
import {
  advanceJourney,
  checkAtlas,
  createJourney,
  DEFAULT_SETUP,
  firstFacts,
  foldJourneyEvents,
  hashJourney,
  journeyReveals,
  journeyStateSchema,
  journeyView,
  LEAST_PACK,
  listJourneyActions,
  MOST_PACK,
  parseJourneyReplay,
  playJourneyBack,
  resampleJourney,
  stageOf,
  toJourneyReplay,
} from "./index.ts";

setDefaultTimeout(60_000);

const setupOf = (seed) => ({ ...DEFAULT_SETUP, depth: seed % 11 });
const STEPS = Array.from({ length: 44 }, (_, seed) => [
  ...wander(atlas, `xyzzy ${seed}`, { setup: setupOf(seed), patience: 8 + (seed % 4) * 6 }),
]).flat();
const PLAIN = STEPS.filter(({ isHelped }) => !isHelped);
const throughJson = (value) => JSON.parse(JSON.stringify(value));

test("these Journeys meet every kind of question, every stage and both ends", () => {
  expect(new Set(STEPS.map(({ before }) => before.question?.kind))).toEqual(
    new Set([undefined, "deck", "scene", "offer", "rework", "door", "enter"]),
  );
  expect(new Set(STEPS.map(({ state }) => state.route.length))).toEqual(new Set([0, 1, 2, 3, 4]));
  expect(new Set(STEPS.map(({ state }) => state.status))).toEqual(new Set(["playing", "won", "lost"]));
});

test("the shipped Atlas has no problem", () => {
  expect(checkAtlas(atlas)).toEqual([]);
});

test("a legal action always exists, and the Pack keeps its bounds", () => {
  for (const { state } of STEPS) {
    expect(listJourneyActions(atlas, state, 1).length > 0).toBe(state.status === "playing");
    expect(state.pack.length >= LEAST_PACK && state.pack.length <= MOST_PACK).toBe(true);
    expect(new Set(state.keepsakes).size).toBe(state.keepsakes.length);
  }
});

test("events fold to the next view, from the very start", () => {
  const { state: first, events: opening } = createJourney(atlas, "fold", setupOf(4));
  const blank = { ...firstFacts(atlas, setupOf(4)), run: null };
  expect(foldJourneyEvents(atlas, blank, opening)).toEqual(journeyView(atlas, first));
  for (const { before, state, events } of PLAIN)
    expect(foldJourneyEvents(atlas, journeyView(atlas, before), events)).toEqual(journeyView(atlas, state));
});

test("a twin from JSON agrees, and the input is never changed", () => {
  for (const { before, action, state } of PLAIN.filter((_, place) => place % 3 === 0)) {
    const twin = deepFreeze(journeyStateSchema.parse(throughJson(before)));
    expect(throughJson(advanceJourney(atlas, twin, action).state)).toEqual(throughJson(state));
  }
});

test("each run belongs to its world, and starts with just what was carried", () => {
  for (const { state } of STEPS.filter(({ events }) => events.some(({ type }) => type === "WorldEntered"))) {
    const { world, atlasId } = stageOf(atlas, state);
    const { modifiers, maxHp } = state.run;
    expect([...checkState(world, state.run), ...checkModifiers(world, modifiers)]).toEqual([]);
    expect(modifiers.starterDeck.map(atlasId)).toEqual(state.pack);
    expect(modifiers.startKeepsakes.map(atlasId)).toEqual([...state.route.at(-1).omens, ...state.keepsakes]);
    expect(maxHp).toBe(state.maxHp);
  }
});

test("a view holds no seed, and an action that reveals nothing does the same whatever is hidden", () => {
  for (const step of PLAIN) {
    const { before, action, state } = step;
    expect(JSON.stringify(journeyView(atlas, before))).not.toContain("xyzzy");
    if (journeyReveals(atlas, before, step) || before.run?.hand.length < state.run?.hand.length) continue;
    const other = advanceJourney(atlas, resampleJourney(atlas, before, "other"), action).state;
    const [seen, sampled] = [state, other].map((each) => journeyView(atlas, each));
    expect({ ...sampled, run: sampled.run?.hp }).toEqual({ ...seen, run: seen.run?.hp });
  }
});

test("a replay survives JSON, and plays to the same hash", () => {
  const steps = [...wander(atlas, "replay")];
  const log = { atlas, setup: DEFAULT_SETUP, seed: " Replay ", actions: steps.map(({ action }) => action) };
  const file = throughJson(toJourneyReplay(log, hashJourney(steps.at(-1).state)));
  const { value } = parseJourneyReplay(file);
  expect(hashJourney(playJourneyBack(value).state)).toBe(file.finalHash);
  expect(parseJourneyReplay({ ...file, rulesVersion: 99 }).problems[0].message).toContain("newer version");
  file.atlas.guests[0].mask = "Nobody";
  expect(parseJourneyReplay(file)).toMatchObject({ value: null, problems: [{ path: ["atlas", "guests", 0, "mask"] }] });
});
