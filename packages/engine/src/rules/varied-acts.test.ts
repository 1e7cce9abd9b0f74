import { expect, test } from "bun:test";
import { act, END_TURN, names } from "../../test/play.ts";
import { whiteout, worldWith } from "../../test/worlds.ts";
import { arrange, createWorld, DEFAULT_RUN_MODIFIERS, foldEvents, playerEvents, playerView } from "../index.ts";
import { tryOut } from "../view/trials.ts";

const FILLER = whiteout.templates["Powder Drift"];
const from = ["Ash", "Ash", "Birch", "Cedar"];
const varied = (cards, templates = {}) =>
  worldWith({
    templates: { Ash: FILLER, Birch: FILLER, Cedar: FILLER, Oak: FILLER, ...templates },
    acts: [cards, cards, [...cards, "The Walker"]].map((each) => ({
      name: "Act",
      cards: each,
      some: { count: 2, from },
    })),
  });
const world = varied(["Oak"]);
const SEEDS = Array.from({ length: 60 }, (_, seed) => String(seed));
const beforeLastAct = (inWorld, seed) => ({ ...arrange(inWorld, { playerDraw: ["Dash"] }, seed), act: 1 });

test("a seed deals an act its own cards and any two of the copies that vary", () => {
  const deals = SEEDS.map((seed) => createWorld(world, seed).undealt.worldDraw.toSorted().join());
  expect(new Set(deals)).toEqual(new Set(["Ash,Ash,Oak", "Ash,Birch,Oak", "Ash,Cedar,Oak", "Birch,Cedar,Oak"]));
});

test("as such an act opens, its events tell what it holds but no concealed face, and The Walker is last", () => {
  const foggy = varied(["Oak"], { Cedar: { ...FILLER, keywords: ["Concealed:5"] } });
  for (const seed of SEEDS) {
    const start = beforeLastAct(foggy, seed);
    const { state, events } = act(foggy, start, END_TURN);
    const seen = playerEvents(foggy, start, events);
    expect(foldEvents(foggy, playerView(foggy, start), seen)).toEqual(playerView(foggy, state));
    expect(JSON.stringify(seen)).not.toContain("Cedar");
    expect(state.worldDraw.at(-1)).toBe("The Walker");
  }
});

test("a preview tries each hazard that the next act may hold", () => {
  const { trials } = tryOut(world, playerView(world, beforeLastAct(world, "")), [END_TURN]);
  expect(trials.flatMap(({ state }) => names(state.hand))).toEqual(expect.arrayContaining(["Oak", ...from]));
});

test("a run's own acts take the place of what varies too", () => {
  const modifiers = { ...DEFAULT_RUN_MODIFIERS, acts: [["Oak"], ["Oak"], ["The Walker"]] };
  expect(createWorld(world, "", modifiers).undealt.worldDraw).toEqual(["Oak"]);
});
