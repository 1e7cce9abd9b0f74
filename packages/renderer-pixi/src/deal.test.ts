import { expect, mock, test } from "bun:test";
import { Deal } from "./deal.ts";
import { Motion } from "./motion.ts";

const NEW_TURN = [{ type: "TurnEnded" }, { type: "TurnStarted" }, { type: "CardsDrawn" }];

function dealing(events = NEW_TURN) {
  const [motion, onLanded] = [new Motion(() => {}), mock()];
  const deal = new Deal(motion, onLanded);
  deal.expect(events);
  return { motion, deal, onLanded };
}

test("a new turn's deal is over once its events have played out", () => {
  const { deal } = dealing();
  expect(deal.isUnderWay).toBe(true);
  deal.finish(false);
  expect(deal.isUnderWay).toBe(false);
});

test("a draw within a turn is no deal, hurried or not", () => {
  const { deal } = dealing([{ type: "CardPlayed" }, { type: "CardsDrawn" }]);
  deal.finish(true);
  expect(deal.isUnderWay).toBe(false);
});

test("a hurried deal lasts until its cards have landed", () => {
  const { motion, deal, onLanded } = dealing();
  deal.finish(true);
  motion.advance(300);
  expect([deal.isUnderWay, onLanded.mock.calls.length]).toEqual([true, 0]);
  motion.advance(1000);
  expect([deal.isUnderWay, onLanded.mock.calls.length]).toEqual([false, 1]);
});

test("one hand's landing does not count for the next", () => {
  const { motion, deal } = dealing();
  deal.finish(true);
  deal.expect(NEW_TURN);
  motion.advance(5000);
  expect(deal.isUnderWay).toBe(true);
});

test("with no motion, nothing has to land", () => {
  const { motion, deal } = dealing();
  motion.speed = Number.POSITIVE_INFINITY;
  deal.finish(true);
  expect(deal.isUnderWay).toBe(false);
});
