import { expect, test } from "bun:test";
import { arrange } from "@walkers-wake/engine";
import {
  advanceJourney,
  checkAtlas,
  checkPick,
  DEFAULT_SETUP,
  journeyView,
  playJourneyBack,
  resampleJourney,
  stageOf,
} from "@walkers-wake/journey";
import { reach, atlas as shipped, wander } from "../../../journey/test/play.ts";
import { adviseJourney, BOT_NAMES, BOTS, draftsOf, playJourney, proveDailyJourney, rankPicks } from "../index.ts";

const eachTurn = (effect) => ({ kind: "keepsake", keywords: [], triggers: [{ on: "turnEnd", effect }] });
const hitting = (base) => ({
  ...shipped.templates.Explore,
  effect: { kind: "DealProgress", base },
  upgrade: undefined,
});

/** A small and gentle Atlas, with things that no bot has seen. */
function smallAtlas() {
  const [first, ...others] = shipped.guests.slice(0, 3);
  const kept = Object.entries(shipped.wares).filter((_, place) => place % 8 === 0);
  const added = {
    Pebble: { rarity: "common", builds: ["runner"] },
    Boulder: { rarity: "common", builds: ["wrecker"] },
  };
  const { rules } = shipped;
  return JSON.parse(
    JSON.stringify({
      ...shipped,
      templates: {
        ...shipped.templates,
        ...{ Pebble: hitting(3), Boulder: hitting(9), Dud: { kind: "keepsake", keywords: [] } },
        ...{ Leech: eachTurn({ kind: "Damage", amount: 2 }), Balm: eachTurn({ kind: "Heal", amount: 2 }) },
      },
      wares: { ...Object.fromEntries(kept), ...added },
      omens: shipped.omens.slice(0, 4),
      guests: [{ ...first, memories: ["Leech", "Dud", "Balm"] }, ...others],
      rules: {
        ...rules,
        stages: rules.stages.map((stage) => ({ ...stage, dearer: 0, threats: [0, 0, 0] })),
        wake: { ...rules.wake, phases: [6, 6, 6] },
      },
    }),
  );
}

const atlas = smallAtlas();
const advice = (state, bot = BOTS.planner, draft = undefined) =>
  adviseJourney(atlas, journeyView(atlas, state), bot, draft);
const inStage = (stage) => reach(({ route, run }) => route.length === stage && run && !run.choice, {}, atlas);
const offering = (options, more = {}) => ({
  ...inStage(1),
  question: { kind: "offer", from: "bag", options, price: 0, canSwap: true },
  ...more,
});
const takenOf = (state, draft) => state.question.options[advice(state, BOTS.planner, draft)[0].option];

function holding(state, position) {
  const { world } = stageOf(atlas, state);
  const piles = { playerDraw: Array(8).fill("Explore"), worldDraw: state.run.worldDraw, ...position };
  return { ...state, run: { ...arrange(world, piles, "", state.run.modifiers), act: 0 } };
}

/** What the planner has done by the end of its turn, or by the first question of the Journey's. */
function afterTurn(from, draft) {
  let state = from;
  while (state.status === "playing" && !state.question && state.run.turn === from.run.turn)
    for (const action of advice(state, BOTS.planner, draft)) ({ state } = advanceJourney(atlas, state, action));
  return state;
}

test("nothing hidden changes a pick or a move", () => {
  expect(checkAtlas(atlas)).toEqual([]);
  const states = ["a", "b"]
    .flatMap((seed) => [...wander(atlas, seed, { patience: 3 })].map(({ state }) => state))
    .filter(({ status }) => status === "playing");
  const kinds = new Set(states.map(({ question }) => question?.kind));
  expect([...kinds]).toEqual(expect.arrayContaining(["scene", "offer", "door", undefined]));
  for (const [place, state] of states.entries()) {
    const twin = resampleJourney(atlas, state, "another deal");
    const [bot, draft] = [BOTS[BOT_NAMES[place % 4]], draftsOf(atlas)[place % 5]];
    const plan = advice(state, bot, draft);
    expect(advice(twin, bot, draft)).toEqual(plan);
    if (state.question) expect(checkPick(atlas, state, plan[0])).toBeNull();
  }
});

test("what is measured does not depend on what was asked before", () => {
  const state = offering(["Pebble", "Boulder"]);
  expect(rankPicks(smallAtlas(), state)).toEqual(rankPicks(atlas, state));
});

test("Memories that no bot has seen are ranked by what they do, and a harmful one is passed", () => {
  const state = offering(["Leech", "Dud", "Balm"]);
  const order = rankPicks(atlas, state).map(({ pick }) => state.question.options[pick.option]);
  expect([order[0], order.at(-1)]).toEqual(["Balm", "Leech"]);
  expect(takenOf(offering(["Leech"]))).toBeUndefined();
});

test("the default takes the better card, a build its own, and none nothing", () => {
  const state = offering(["Pebble", "Boulder"]);
  expect(["measured", "runner", "none"].map((draft) => takenOf(state, draft))).toEqual([
    "Boulder",
    "Pebble",
    undefined,
  ]);
});

test("a build has room for only two cards of another", () => {
  const withBoulders = (count) =>
    offering(["Boulder"], { pack: [...Array(9).fill("Explore"), ...Array(count).fill("Boulder")] });
  expect([1, 2].map((count) => takenOf(withBoulders(count), "runner"))).toEqual(["Boulder", undefined]);
});

test("the planner spends a hit on a Bag that is about to go, and stops for the draft", () => {
  const hand = [{ card: atlas.rules.bag.template, timer: 1 }, "Boulder", "Explore"];
  expect(afterTurn(holding(inStage(1), { hand })).question).toMatchObject({ from: "bag" });
});

test("in the Wake, the planner deals progress that does not clear, and goes on to the next phase", () => {
  const state = inStage(4);
  const [boss] = stageOf(atlas, state).world.acts[0].cards;
  const facing = (progress) =>
    afterTurn(holding(state, { hand: [{ card: boss, progress }, "Explore"], worldDraw: [] })).run.hand;
  expect(facing(0).find(({ templateId }) => templateId === boss).progress).toBeGreaterThan(0);
  expect(facing(5).map(({ templateId }) => templateId)).not.toContain(boss);
});

test("a date's proof is a Journey that is won, and playing its seed again gives the same actions", () => {
  const proving = proveDailyJourney(atlas, "2027-03-04");
  let step = proving.next();
  while (!step.done) step = proving.next();
  const { seed, setup, actions } = step.value;
  expect(setup).toEqual({ ...DEFAULT_SETUP, decks: [expect.any(String)] });
  expect(playJourneyBack({ atlas, seed, setup, actions })).toMatchObject({ refused: null, state: { status: "won" } });
  expect(playJourney(atlas, BOTS.planner, seed, setup).actions).toEqual(actions);
});
