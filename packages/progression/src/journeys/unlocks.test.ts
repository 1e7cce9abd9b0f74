import { expect, test } from "bun:test";
import { createJourney, setupSchema } from "@walkers-wake/journey";
import { atlas } from "../../test/journeys.ts";
import {
  buy,
  DECK_PRICES,
  deepestJourney,
  journeySetupOf,
  loadout,
  MAX_JOURNEY_DEPTH,
  NEW_PROFILE,
  nextSet,
  pay,
  priceOfDeck,
  SET_THRESHOLDS,
  UNLOCK_CATALOG,
  waresOfSet,
} from "../index.ts";

const having = (journeys) => ({ ...NEW_PROFILE, journeys: { ...NEW_PROFILE.journeys, ...journeys } });
const rich = { ...NEW_PROFILE, fragments: 1000 };

test("a new player chooses between two decks, with about a third of the wares locked", () => {
  const setup = setupSchema.parse(journeySetupOf(NEW_PROFILE, atlas, 0));
  expect(createJourney(atlas, "s", setup).state.question).toEqual({
    kind: "deck",
    options: ["bystander", "locksmith"],
  });
  expect(setup.locked.length / Object.keys(atlas.wares).length).toBeWithin(0.28, 0.4);
});

test("each deck that is sold opens one of the Journey's, and together they open all six", () => {
  const decksAfter = (prices) => journeySetupOf(prices.reduce(pay, rich), atlas, 0).decks;
  for (const price of DECK_PRICES) expect(decksAfter([price])).toHaveLength(3);
  expect(decksAfter(DECK_PRICES)).toEqual(Object.keys(atlas.rules.decks));
  expect(decksAfter(DECK_PRICES)).toHaveLength(6);
});

test("a deck is paid for once, and not without the fragments", () => {
  const price = priceOfDeck("scavenger");
  const bought = pay(pay(rich, price), price);
  expect([bought.fragments, bought.owned, loadout(bought, UNLOCK_CATALOG)]).toEqual([
    1000 - price.cost,
    [price.id],
    [],
  ]);
  expect(pay(NEW_PROFILE, price)).toBe(NEW_PROFILE);
});

test("Blessings change nothing in a Journey", () => {
  const blessed = UNLOCK_CATALOG.filter(({ id }) => !id.startsWith("deck-")).reduce(
    (profile, unlock) => buy(profile, unlock, UNLOCK_CATALOG),
    rich,
  );
  expect(blessed.active).not.toBeEmpty();
  expect(journeySetupOf(blessed, atlas, 0)).toEqual(journeySetupOf(NEW_PROFILE, atlas, 0));
});

test("each set opens at its threshold, and the last leaves nothing locked", () => {
  const lockedAt = (worldsFaced) => journeySetupOf(having({ worldsFaced }), atlas, 0).locked;
  for (const [index, threshold] of SET_THRESHOLDS.entries()) {
    const opened = lockedAt(threshold - 1).filter((id) => !lockedAt(threshold).includes(id));
    expect([opened.length > 0, opened]).toEqual([true, waresOfSet(atlas, index + 1)]);
    expect(nextSet(having({ worldsFaced: threshold - 1 }))).toEqual({ set: index + 1, worldsLeft: 1 });
  }
  const worldsFaced = SET_THRESHOLDS.at(-1);
  expect([lockedAt(worldsFaced), nextSet(having({ worldsFaced }))]).toEqual([[], null]);
  expect(Math.max(...Object.values(atlas.wares).map(({ set = 0 }) => set))).toBe(SET_THRESHOLDS.length);
});

test("a win opens the next depth, to the last that the rules name, and no other can be asked for", () => {
  expect([null, 0, 4, 9, 10].map((deepestWin) => deepestJourney(having({ deepestWin })))).toEqual([0, 1, 5, 10, 10]);
  expect(atlas.rules.depths).toHaveLength(MAX_JOURNEY_DEPTH);
  const asked = [-1, 1.5, 3, 9, Number.NaN].map(
    (depth) => journeySetupOf(having({ deepestWin: 2 }), atlas, depth).depth,
  );
  expect(asked).toEqual([0, 1, 3, 3, 0]);
});
