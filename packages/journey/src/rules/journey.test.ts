import { describe, expect, setDefaultTimeout, test } from "bun:test";
import { actCards, DOOR, rulebookOf, THE_WALKER, toolHazards } from "@walkers-wake/engine";
import { atlas, nearlyWon, pick, reach, wander } from "../../test/play.ts";
import {
  advanceJourney,
  checkJourneyAction,
  createJourney,
  crossingAt,
  DEFAULT_SETUP,
  deckCards,
  guestOf,
  listPicks,
  MOST_PACK,
  stageOf,
  THE_WAKE,
  termsOf,
} from "../index.ts";

setDefaultTimeout(60_000);

const END_TURN = { type: "EndTurn" };
const asks =
  (kind, more = {}) =>
  (state) =>
    state.question?.kind === kind && Object.entries(more).every(([field, value]) => state.question[field] === value);
const inStage = (stage) => (state) => state.route.length === stage && state.run && !state.run.choice;
const codeOf = (state, action) => checkJourneyAction(atlas, state, { type: "Pick", ...action })?.code;
const bag = atlas.rules.bag.template;

/** The state once a hazard of the present world has been cleared by one hit. */
function clearing(state, templateId, more = {}) {
  const { cost } = stageOf(atlas, state).world.templates[templateId];
  const hand = [
    { id: 900, templateId, progress: cost - 1 },
    { id: 901, templateId: "Explore" },
  ];
  const run = { ...state.run, hand, keepsakes: [], nextId: 902, light: 9, ...more };
  const aiming = advanceJourney(atlas, { ...state, run }, { type: "PlayCard", cardId: 901 }).state;
  return advanceJourney(atlas, aiming, { type: "Choose", picks: [900] }).state;
}

test("a Journey opens with a deck, then one gift of three, and then two Doors", () => {
  const { state } = createJourney(atlas, "opening");
  const chosen = pick(state, 2).state;
  expect(chosen.pack).toEqual(deckCards(atlas, state.question.options[2]));
  expect(chosen.question).toMatchObject({ kind: "scene", scene: "gift", options: { length: 3 } });
  const { options } = reach(asks("door")).question;
  expect(options).toMatchObject(Array(2).fill({ omens: [], stop: null }));
  expect(options[0].world).not.toBe(options[1].world);
});

test("with one deck unlocked, nobody is asked which", () => {
  const { state } = createJourney(atlas, "one", { ...DEFAULT_SETUP, decks: ["sweeper"] });
  expect(state).toMatchObject({ deck: "sweeper", question: { kind: "scene" } });
});

test("a seed shows the same first Doors and acts, whichever deck and gift are taken", () => {
  const firstWorld = (option) => {
    let { state } = createJourney(atlas, "same");
    while (!state.run)
      state = pick(state, state.question.kind === "door" ? 0 : option % state.question.options.length).state;
    return [state.route, state.run.modifiers.acts];
  };
  expect([1, 2].map(firstWorld)).toEqual([0, 0].map(firstWorld));
});

describe("in a world", () => {
  const entered = Array.from({ length: 40 }, (_, seed) => [...wander(atlas, `acts ${seed}`, { patience: 0 })])
    .flat()
    .filter(({ state, events }) => state.route.length < 4 && events.some(({ type }) => type === "WorldEntered"));

  test("each act has a Bag, tools, what its world insists on and the stage's threats, and The Walker comes last", () => {
    for (const { state } of entered) {
      const guest = guestOf(atlas, state.route.at(-1).world);
      const acts = [0, 1, 2].map((act) => actCards(guest.world, state.run.modifiers, act));
      const count = (act, id) => acts[act].filter((each) => each === id).length;
      for (const [act, cards] of acts.entries()) {
        expect([count(act, bag), count(act, THE_WALKER)]).toEqual([1, Number(act === 2)]);
        expect(count(act, guest.world.threat)).toBe(termsOf(atlas, 0, state.route.length).threats[act]);
        expect(cards.some((id) => toolHazards(guest.world).has(id))).toBe(true);
        expect(cards).toEqual(expect.arrayContaining(guest.always[act]));
      }
      expect(acts[2].at(-1)).toBe(THE_WALKER);
    }
    expect(new Set(entered.map(({ state }) => String(state.run.modifiers.acts))).size).toBeGreaterThan(100);
  });

  test("pressure raises hazards of 3 or more, but no tools and no Door", () => {
    for (const { state } of entered) {
      const own = guestOf(atlas, state.route.at(-1).world).world;
      const { templates } = stageOf(atlas, state).world;
      const { dearer: usual, walkerCost } = termsOf(atlas, 0, state.route.length);
      const { dearer: toll } = guestOf(atlas, state.route.at(-1).world);
      const dearer = toll ? toll[state.route.length - 1] : usual;
      for (const [id, { kind, cost }] of Object.entries(own.templates)) {
        const isSpared = cost < 3 || id === DOOR || toolHazards(own).has(id);
        if (kind === "world")
          expect(templates[id].cost).toBe(id === THE_WALKER ? walkerCost : cost + (isSpared ? 0 : dearer));
      }
    }
  });

  test("a Bag offers three cards, to add, to swap for one, or to pass", () => {
    const state = clearing(reach(inStage(1)), bag);
    const [card] = state.question.options;
    expect(state.question).toMatchObject({ kind: "offer", from: "bag", options: { length: 3 } });
    expect(checkJourneyAction(atlas, state, { type: "Choose", picks: [0] }).code).toBe("questionPending");
    const added = pick(state, 0).state;
    expect([added.pack, added.run.playerDiscard.at(-1).templateId]).toEqual([[...state.pack, card], card]);
    expect(pick(state, 0, state.pack[0]).state.pack).toEqual([...state.pack.slice(1), card]);
    expect(pick(state, null).state).toMatchObject({ pack: state.pack, question: null, run: { choice: null } });
    expect(codeOf(state, { option: 0, swap: "Nothing" })).toBe("cannotSwap");
  });

  test("a full Pack can only swap or pass", () => {
    const state = { ...clearing(reach(inStage(1)), bag), pack: Array(MOST_PACK).fill("Explore") };
    expect(listPicks(atlas, state).map(({ option, swap }) => [option, swap])).toEqual([
      [null, undefined],
      ...[0, 1, 2].map((option) => [option, "Explore"]),
    ]);
  });

  test("what is locked is never offered", () => {
    const locked = Object.keys(atlas.wares).filter((_, place) => place % 4 > 0);
    const state = reach(inStage(1), { setup: { ...DEFAULT_SETUP, locked } });
    const scenes = Array.from({ length: 20 }, (_, seed) => [
      ...wander(atlas, `locked ${seed}`, { setup: state.setup, patience: 0 }),
    ]).flat();
    const offered = [clearing(state, bag), ...scenes.map((step) => step.state)].flatMap(({ question }) =>
      question?.kind === "offer" ? question.options : [],
    );
    expect(offered.filter((id) => id in atlas.wares).length).toBeGreaterThan(20);
    expect(offered.filter((id) => locked.includes(id))).toEqual([]);
  });

  test("clearing The Walker offers rare Keepsakes that are not held, and then the way out", () => {
    const [free, ...held] = Object.keys(atlas.wares).filter(
      (id) =>
        atlas.wares[id].rarity === "rare" && atlas.templates[id].kind === "keepsake" && !atlas.templates[id].triggers,
    );
    const keepsakes = held.map((templateId, place) => ({ id: 800 + place, templateId }));
    const offers = [1, 2, 3].map((stage) => clearing(reach(inStage(stage)), THE_WALKER, { keepsakes }));
    for (const state of offers) {
      expect(state.question).toMatchObject({ from: "walker", canSwap: false });
      expect(state.question.options.filter((id) => held.includes(id))).toEqual([]);
      expect(atlas.wares[state.question.options[0]].rarity).toBe(atlas.wares[free].rarity);
    }
    const taken = pick(offers[0], 0).state;
    expect([taken.keepsakes.at(-1), taken.run.playerTop[0].templateId]).toEqual([
      offers[0].question.options[0],
      "Summon Door",
    ]);
  });
});

test("only the Pack, the Keepsakes and max HP cross a Door, and a Memory of the world is offered there", () => {
  const before = reach(inStage(1));
  const run = { ...before.run, playerDraw: before.run.playerDraw.slice(3), heat: 9, maxHp: 50 };
  const { state } = advanceJourney(atlas, nearlyWon({ ...before, run }), END_TURN);
  expect(state).toMatchObject({ pack: before.pack, maxHp: before.maxHp, run: null });
  expect(state.question.options).toEqual(guestOf(atlas, before.route[0].world).memories);
  const doors = pick(state, 0).state.question.options;
  for (const field of ["world", "omens", "stop"]) expect(doors[0][field]).not.toEqual(doors[1][field]);
  expect(doors.map(({ world }) => world)).not.toContain(before.route[0].world);
});

describe("at a stop", () => {
  const at = (scene, more = {}) => {
    const state = { ...reach((each) => asks("door")(each) && each.route.length === 1), ...more };
    const [door] = state.question.options;
    return pick({ ...state, question: { kind: "door", options: [{ ...door, stop: scene }] } }, 0).state;
  };

  test("the Workbench upgrades two cards, and then waits at the Door", () => {
    const state = at("workbench", { pack: Array(10).fill("Explore") });
    const done = pick(pick(state, 0).state, 0).state;
    expect([done.pack.filter((id) => id === "Explore+").length, done.question.kind]).toEqual([2, "enter"]);
  });

  test("the Fire cannot thin a Pack below 8", () => {
    expect(codeOf(at("fire", { pack: Array(8).fill("Explore") }), { option: 0 })).toBe("packThin");
    const state = at("fire", { pack: Array(9).fill("Explore"), maxHp: 5 });
    const { by } = atlas.scenes.fire.options[0].steps.find(({ kind }) => kind === "MaxHp");
    expect(pick(pick(state, 0).state, 0).state).toMatchObject({ pack: { length: 8 }, maxHp: 5 + by });
  });

  test("the Pawnbroker takes max HP or a Keepsake, and never the last HP", () => {
    const state = at("pawnbroker", { keepsakes: ["Postcard"], maxHp: 7 });
    const { options, price } = state.question;
    expect(pick(state, 0).state).toMatchObject({ keepsakes: ["Postcard", options[0]], maxHp: 7 - price });
    expect(pick(state, 0, "Postcard").state).toMatchObject({ keepsakes: [options[0]], maxHp: 7 });
    expect(codeOf({ ...state, maxHp: price }, { option: 0 })).toBe("tooDear");
  });

  test.each(atlas.encounters)("%s has a way on for the poorest and the most laden, and one with a price", (scene) => {
    for (const size of [8, 16]) {
      const state = at(scene, { pack: Array(size).fill("Explore+"), keepsakes: [], maxHp: 1 });
      expect(state.question.kind).toBe("scene");
      for (const { option } of listPicks(atlas, state)) expect(pick(state, option).state.question).not.toBeNull();
    }
  });
});

test("the Wake has no Door: The Walker wears each crossed world's Mask in turn, and the third one wins", () => {
  let state = reach(inStage(4));
  expect(state.route[3].world).toBe(THE_WAKE);
  const waited = advanceJourney(atlas, { ...state, run: { ...state.run, hp: 99, maxHp: 99 } }, END_TURN).state.run;
  expect([...waited.hand, ...waited.worldTop].map(({ templateId }) => templateId)).not.toContain(DOOR);
  for (const { world } of state.route.slice(0, 3)) {
    const { mask } = guestOf(atlas, world);
    const boss = state.run.hand.find(({ templateId }) => templateId === mask);
    expect(checkJourneyAction(atlas, state, { type: "DiscardHazard", cardId: boss.id }).code).toBe("notDiscardable");
    state = clearing(state, mask);
  }
  expect(state).toMatchObject({ status: "won", turns: { length: 4 } });
});

test("no Memory makes the order of the hand matter in another world", () => {
  const orderIn = (world) => rulebookOf(world, []).orderedRows;
  for (const { world } of atlas.guests)
    expect(orderIn(crossingAt(atlas, DEFAULT_SETUP, world.id, 1).world)).toEqual(orderIn(world));
});
