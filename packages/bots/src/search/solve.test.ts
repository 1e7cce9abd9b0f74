import { expect, test } from "bun:test";
import {
  advance,
  arrange,
  availableActions,
  createWorld,
  listActions,
  playerView,
  Random,
  seedStream,
} from "@walkers-wake/engine";
import { hazard, whiteout, worldWith } from "../../../engine/test/worlds.ts";
import { ratingsOf } from "../judge/ratings.ts";
import { isWatchedAt } from "../judge/terrain.ts";
import { isFutile } from "./futile.ts";
import { endAt } from "./solve.ts";
import { openDecision } from "./turn.ts";

const inHand = { kind: "Cards", where: { is: "player" } };
const world = worldWith({
  templates: {
    Pebble: hazard(2),
    Miser: hazard(9, { onEndOfTurn: { kind: "Damage", amount: inHand } }),
    Drover: hazard(9, {
      onEndOfTurn: { kind: "With", pick: "all", where: { is: "hazard" }, do: { kind: "Hit", amount: 1 } },
    }),
    Thief: hazard(9, {
      onEndOfTurn: { kind: "With", pick: "all", where: { is: "player" }, do: { kind: "Move", to: "destroyed" } },
    }),
    Fog: hazard(9, { changes: [{ of: "hit", from: "card", by: inHand }] }),
    Thorn: hazard(9, { changes: [{ of: "hpLoss", by: inHand }] }),
    Moth: hazard(9, { onEndOfTurn: { kind: "Damage", amount: { kind: "Cards", where: { is: "hazard" } } } }),
  },
});

test("an ending that is recalled has the fate of the one that is played, and nearly its score", () => {
  const ratings = ratingsOf(whiteout);
  const random = new Random(seedStream("recall", "moves"));
  const errors = [];
  for (let run = 0; run < 60; run++) {
    let { state: start } = createWorld(whiteout, `recall ${run}`);
    while (start.status === "playing") {
      const search = { ratings, pace: "hasty", steps: 0, endings: new Map() };
      const turns = Array.from({ length: 4 }, () => {
        let state = start;
        while (state.status === "playing" && state.turn === start.turn) {
          const ending = state.choice ? null : endAt(search, state, 0);
          if (ending?.isRecalled) {
            const played = endAt({ ...search, endings: undefined }, state, 0);
            expect(ending.state.status).toBe(played.state.status);
            errors.push(Math.abs(ending.score - played.score));
          }
          ({ state } = advance(whiteout, state, random.pick(listActions(availableActions(whiteout, state), 8))));
        }
        return state;
      });
      [start] = turns;
    }
  }
  expect(errors.length).toBeGreaterThan(500);
  expect(Math.max(...errors)).toBeLessThan(1);
});

test("no ending is recalled beside a hazard that counts the player's cards", () => {
  const isWatched = (name) => isWatchedAt(ratingsOf(world), arrange(world, { hand: [name, "Explore"] }));
  const hazards = ["Miser", "Moth", "Pebble", "Drover", "Thief", "Fog", "Thorn"];
  expect(hazards.filter(isWatched)).toEqual(["Miser", "Thief", "Thorn"]);
});

test("healing at full HP is not followed, unless it is the only move", () => {
  const isSkipped = (hp, rivals) => {
    const state = arrange(whiteout, { hand: ["Patch Up"], energy: 1, hp });
    const action = { type: "PlayCard", cardId: state.hand[0].id };
    return isFutile(ratingsOf(whiteout), state, action, advance(whiteout, state, action), rivals);
  };
  expect([isSkipped(10, 1), isSkipped(9, 1), isSkipped(10, 0)]).toEqual([true, false, false]);
});

test.each([0, 1, 2, 3, 4, 7, 12])("the first four deals of a pile of %i cards have different ones on top", (size) => {
  const view = playerView(world, arrange(world, { hand: ["Pebble"], playerDraw: Array(size).fill("Explore") }));
  const piles = [0, 1, 2, 3].map((index) => openDecision(world, view, "hasty").deal(index).playerDraw);
  for (const pile of piles) expect(pile.toSorted((a, b) => a.id - b.id)).toEqual(view.playerDraw);
  expect(new Set(piles.flatMap((pile) => pile[0]?.id ?? [])).size).toBe(Math.min(4, size));
});
