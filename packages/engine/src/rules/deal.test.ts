import { expect, test } from "bun:test";
import { act, END_TURN, names, play, randomPlay } from "../../test/play.ts";
import { seq, tool, whiteout, worldWith } from "../../test/worlds.ts";
import { arrange, createWorld, DEFAULT_RUN_MODIFIERS } from "../index.ts";

function chiSquare(counts) {
  const expected = counts.reduce((sum, count) => sum + count) / counts.length;
  return counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
}

test("the first turn has 1 energy, 2 hazards and 4 player cards, and Light has not yet fallen", () => {
  const { state } = createWorld(worldWith({ startLight: 2 }), "first");
  expect(state).toMatchObject({ turn: 1, hp: 10, energy: 1, light: 2, discardsLeft: 1 });
  expect(state.hand.map((card) => whiteout.templates[card.templateId].kind).join()).toBe(
    "world,world,player,player,player,player",
  );
});

test("modifiers add to the starting resources", () => {
  const { state } = createWorld(whiteout, "", {
    ...DEFAULT_RUN_MODIFIERS,
    extraStartHeat: 2,
    extraStartLight: 3,
    extraStartBrace: 4,
  });
  expect(state).toMatchObject({ heat: 3, light: 3, braceCharges: 4 });
});

test("letter case, outer spaces and the typing of an accent do not change a seed", () => {
  expect(createWorld(whiteout, "  CAFE\u0301 au lait\n").state).toEqual(createWorld(whiteout, "café au lait").state);
  expect(createWorld(whiteout, "a").state.playerStream).not.toEqual(createWorld(whiteout, "b").state.playerStream);
});

test("opening hands over consecutive seeds are uniform, and unrelated to their neighbours", () => {
  const firsts = Array.from(
    { length: 10_001 },
    (_, seed) => createWorld(whiteout, String(seed)).undealt.playerDraw[0].id - 1,
  );
  const singles = Array(10).fill(0);
  const pairs = Array(100).fill(0);
  for (let seed = 0; seed < 10_000; seed++) {
    singles[firsts[seed]]++;
    pairs[firsts[seed] * 10 + firsts[seed + 1]]++;
  }
  // The 99.9th percentiles for 9 and 99 degrees of freedom.
  expect(chiSquare(singles)).toBeLessThan(27.9);
  expect(chiSquare(pairs)).toBeLessThan(148.2);
});

test("one seed deals the same acts however it is played", () => {
  const opened = (state) =>
    act(
      whiteout,
      { ...state, hp: 10, hand: [], choice: null, stack: [], status: "playing", act: 0, worldTop: [], worldDraw: [] },
      END_TURN,
    ).state;
  const order = ({ hand, worldDraw }) => [...names(hand.slice(0, 2)), ...worldDraw];
  const states = [...randomPlay(whiteout, "fixed")].map(({ after }) => after);
  expect(states.at(-1).effectsStream).not.toEqual(states[0].effectsStream);
  expect(order(opened(states.at(-1)))).toEqual(order(opened(states[0])));
  expect(order(opened(states[0])).sort()).toEqual(whiteout.acts[1].cards.toSorted());
});

test("The Walker lies at the bottom of act 3", () => {
  for (let seed = 0; seed < 30; seed++) {
    const start = { ...arrange(whiteout, { playerDraw: ["Dash"] }, String(seed)), act: 1 };
    expect(act(whiteout, start, END_TURN).state.worldDraw.at(-1)).toBe("The Walker");
  }
});

test("an act opens only when a card must be drawn, so added hazards delay it and exile does not hasten it", () => {
  const world = worldWith({
    templates: { Purge: tool(seq({ kind: "ExileTopWorldCards", amount: 5 }, { kind: "AddThreatToWorldDeck" })) },
  });
  const start = {
    ...arrange(world, { hand: ["Purge", "Powder Drift", "Powder Drift"], worldDraw: ["Dead Battery"] }),
    act: 0,
  };
  const { state } = act(world, start, play("Purge"), END_TURN);
  expect(state).toMatchObject({ act: 0, worldTop: [], worldDraw: [] });
  expect(act(world, state, END_TURN).state.act).toBe(1);
});

test("a card that is shuffled in can land anywhere above The Walker", () => {
  const world = worldWith({ templates: { Sow: tool({ kind: "AddWorldCardToDeck", template: "Dead Battery" }) } });
  const position = { hand: ["Sow"], worldDraw: ["Powder Drift", "Powder Drift", "The Walker"] };
  const places = Array.from({ length: 40 }, (_, seed) =>
    act(world, arrange(world, position, String(seed)), play("Sow")).state.worldDraw.indexOf("Dead Battery"),
  );
  expect(new Set(places)).toEqual(new Set([0, 1, 2]));
});
