import { expect, test } from "bun:test";
import { advance, arrange, playerView, Random, seedStream } from "@walkers-wake/engine";
import { hazard, worldWith } from "../../../engine/test/worlds.ts";
import { listLines } from "./lines.ts";
import { listMoves } from "./moves.ts";
import { nodeAt } from "./nodes.ts";
import { openDecision } from "./turn.ts";

const sweep = (base) => ({ kind: "player", energyCost: 1, keywords: [], effect: { kind: "DealProgressAll", base } });
const sweeps = Object.fromEntries([1, 2, 3, 4, 5, 6, 7].map((base) => [`Sweep ${base}`, sweep(base)]));
const world = worldWith({ templates: { ...sweeps, Pebble: hazard(2), Rock: hazard(5) } });
const view = playerView(world, arrange(world, { hand: ["Pebble", "Rock", ...Object.keys(sweeps)], energy: 1 }));

/** How many plays, discards and ends of the turn a line starts with. */
function openings(listing) {
  const decision = openDecision(world, view, "hasty");
  const sample = decision.deal(0);
  const lines = listLines(decision, view, sample, listMoves(decision.ratings, nodeAt(sample), "full"), listing);
  const firsts = [...new Set(lines.map(({ lead, last }) => lead[0] ?? last.action))];
  return ["PlayCard", "DiscardHazard", "EndTurn"].map((type) => firsts.filter((each) => each.type === type).length);
}

test("a width drops later plays only once the steps are spent, and never a discard or the turn's end", () => {
  expect(openings({ listSteps: 1 })).toEqual([7, 2, 1]);
  expect(openings({ listSteps: 1000, listWidth: 4 })).toEqual([7, 2, 1]);
  for (const listWidth of [1, 2, 4]) expect(openings({ listSteps: 1, listWidth })).toEqual([listWidth, 2, 1]);
});

test("a width never drops the card that is likeliest to be picked, wherever it lies, nor any set of cards", () => {
  const purge = (max) => ({ ...sweep(0), effect: { kind: "DestroyCardInHand", min: 1, max } });
  const purging = worldWith({ templates: { ...sweeps, Rock: hazard(5), One: purge(1), Two: purge(2) } });
  const answers = (hand, played, listWidth) => {
    const dealt = arrange(purging, { hand: [played, "Rock", ...hand], energy: 1 });
    const asked = playerView(purging, advance(purging, dealt, { type: "PlayCard", cardId: dealt.hand[0].id }).state);
    const decision = openDecision(purging, asked, "hasty");
    const sample = decision.deal(0);
    const moves = listMoves({ ...decision.ratings, guide: {} }, nodeAt(sample), "full");
    const lines = listLines(decision, asked, sample, moves, { listSteps: 1, listWidth });
    const nameOf = (id) => sample.hand.find((card) => card.id === id).templateId;
    return lines.map(({ lead, last }) => (lead[0] ?? last.action).picks.map(nameOf).join());
  };
  for (let seed = 0; seed < 10; seed++) {
    const hand = new Random(seedStream(`${seed}`, "hand")).shuffle(["Sweep 1", "Sweep 3", "Sweep 4", "Sweep 5"]);
    expect(answers(hand, "One", 1)).toEqual(["Sweep 1"]);
    expect(answers(hand, "Two", 1)).toEqual(answers(hand, "Two", undefined));
  }
});
