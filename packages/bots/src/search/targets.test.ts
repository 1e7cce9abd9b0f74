import { expect, test } from "bun:test";
import { hazard, worldWith } from "../../../engine/test/worlds.ts";
import { ratingsOf } from "../judge/ratings.ts";
import { handOf } from "./hand.ts";
import { costliestFirst } from "./targets.ts";

const hurt = (amount) => ({ kind: "Damage", amount });
const ratings = ratingsOf(
  worldWith({
    templates: {
      Pebble: hazard(2),
      Viper: hazard(2, { onEndOfTurn: hurt(3) }),
      Bomb: hazard(2, { timer: 3, onHatch: hurt(5) }),
    },
  }),
);
function order(...cards) {
  const hand = handOf(ratings, { hand: cards.map((card, id) => ({ id, ...card })), keepsakes: [] }, []);
  return costliestFirst(hand, hand.hazards).map(({ id }) => id);
}

test("a hazard that hurts is aimed at before one that does not, and equals keep their order", () => {
  expect(order({ templateId: "Pebble" }, { templateId: "Viper" }, { templateId: "Pebble" })).toEqual([1, 0, 2]);
});

test("of two harmful timers, the one that runs out sooner is aimed at first", () => {
  expect(order({ templateId: "Bomb", timer: 3 }, { templateId: "Bomb", timer: 1 })).toEqual([1, 0]);
});
