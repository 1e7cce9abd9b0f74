import { expect, test } from "bun:test";
import { act, discard, END_TURN, names, pick, play } from "../../test/play.ts";
import { whiteout } from "../../test/worlds.ts";
import { withKeepsakes } from "../check/blessings-1.ts";
import { arrange, createWorld, runModifiersSchema } from "../index.ts";

const CLOSET = "Maintenance Closet";
const DRIFT = "Powder Drift";
/** The rules are given as format 1 wrote them, so these also hold its migration to what each number meant. */
const modifiers = (changes) => runModifiersSchema.parse(withKeepsakes(changes));
const opening = (changes) => createWorld(whiteout, "", modifiers(changes));

function under(changes, position, ...actions) {
  const state = arrange(
    whiteout,
    { playerDraw: Array(9).fill("Dash"), worldDraw: ["The Walker"], ...position },
    "",
    modifiers(changes),
  );
  return act(whiteout, { ...state, act: position.act ?? 2 }, ...actions);
}

test("starting energy, HP and hand size change the first turn", () => {
  const { state } = opening({ extraStartEnergy: 2, extraMaxHp: -3, extraHandSize: 1 });
  expect([state.energy, state.hp, state.maxHp, state.hand.length]).toEqual([3, 7, 7, 7]);
  expect(runModifiersSchema.safeParse({ extraMaxHp: -10 }).success).toBe(false);
});

test("a starter deck replaces the world's, and extra cards join it", () => {
  expect(names(opening({ starterDeck: ["Dash", "Dash"], extraCards: ["Panic"] }).undealt.playerDraw).sort()).toEqual([
    "Dash",
    "Dash",
    "Panic",
  ]);
});

test("a later act heals as it opens, and holds its extra threats", () => {
  const { state } = under({ healPerAct: 3, extraThreats: [0, 2, 0] }, { hp: 4, act: 0, worldDraw: [] }, END_TURN);
  expect(state.hp).toBe(7);
  expect([...names(state.hand), ...state.worldDraw].filter((id) => id === whiteout.threat)).toHaveLength(2);
});

test("kept progress survives the turn, up to its limit", () => {
  const { state } = under(
    { keptProgress: 2 },
    {
      hand: [
        { card: CLOSET, progress: 3 },
        { card: CLOSET, progress: 1 },
      ],
    },
    END_TURN,
  );
  expect(state.hand.slice(0, 2).map((card) => card.progress)).toEqual([2, 1]);
});

test("only an unused discard is saved, and no more than the limit", () => {
  const left = (discardsLeft) => under({ savedDiscards: 1 }, { discardsLeft }, END_TURN).state.discardsLeft;
  expect([0, 1, 2].map(left)).toEqual([1, 2, 2]);
});

test("a clear with progress to spare pays energy, and an exact one draws", () => {
  const clear = (progress) =>
    under(
      { overflowEnergy: 1, exactClearDraw: 1 },
      { hand: ["Explore", { card: CLOSET, progress }] },
      play("Explore"),
      pick(CLOSET),
    ).state;
  expect([clear(3), clear(2), clear(1)].map(({ energy, hand }) => [energy, names(hand)])).toEqual([
    [1, []],
    [0, ["Dash"]],
    [0, [CLOSET]],
  ]);
});

test("thrift needs a card that was not frozen, and not one that a hook draws", () => {
  const energy = (hand) => under({ thriftEnergy: 1 }, { hand }, END_TURN).state.energy;
  expect([["Panic", "Dash"], [{ card: "Panic", frozen: 2 }], ["Frozen Puddle"]].map(energy)).toEqual([2, 1, 1]);
});

test("a discard's damage comes first, and if it is fatal the hook does not fire", () => {
  expect(under({ discardDamage: 1 }, { hand: [DRIFT] }, discard(DRIFT)).state.hp).toBe(9);
  const { events } = under({ discardDamage: 1 }, { hp: 1, hand: ["Frozen Puddle"] }, discard("Frozen Puddle"));
  expect(events.map(({ type }) => type)).toEqual(["HazardDiscarded", "TriggerFired", "HpChanged", "RunLost"]);
});
