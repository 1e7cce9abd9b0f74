import { expect, test } from "bun:test";
import { advance, arrange } from "@walkers-wake/engine";
import { hazard, tool, worldWith } from "../../../../engine/test/worlds.ts";
import { OVERRUN_RULE, overrunCause } from "./overrun.ts";

const world = worldWith({ templates: { Rock: hazard(3), Spoon: tool({ kind: "Heal", amount: 1 }) } });
const endTurn = (state) => advance(world, state, { type: "EndTurn" }).state;
const worldDraw = ["Rock", "Rock", "Rock", "Rock", "The Walker"];

test("a last card that is snatched loses the run only at the next deal, as the rule says", () => {
  const robbed = endTurn(arrange(world, { hand: ["Spoon"], pendingSnatches: 1, worldDraw }));
  expect(robbed).toMatchObject({ status: "playing", hand: [{ templateId: "Rock" }, { templateId: "Rock" }] });
  expect(OVERRUN_RULE).toContain("Snatches land after that check");
  const { lostTo, hand } = endTurn(robbed);
  expect(lostTo).toBe("overrun");
  expect(overrunCause(hand.length)).toBe("Overrun: the deal left nothing but hazards in your hand.");
});

test("too many hazards overrun a hand that has a card of the player's too", () => {
  const hand = [...Array(6).fill("Rock"), { card: "Spoon", frozen: 3 }];
  expect(endTurn(arrange(world, { hand, worldDraw }))).toMatchObject({ lostTo: "overrun", hand: { length: 7 } });
  expect(overrunCause(6)).toBe("Overrun: the deal left 6 hazards in your hand.");
});
