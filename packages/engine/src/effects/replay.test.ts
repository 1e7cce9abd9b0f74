import { expect, test } from "bun:test";
import * as fc from "fast-check";
import { hazard, tool, worldWith } from "../../test/worlds.ts";
import { advance, arrange, formatSections, liveFace, playerView } from "../index.ts";

const replay = (pick, pile, against) => ({ kind: "With", pick, in: pile, do: { kind: "Replay", against } });
const world = worldWith({
  templates: {
    Encore: tool(replay("newest", "played")),
    Archive: tool({ kind: "DealProgress", base: { kind: "Cards", in: "discard" } }),
    Last: hazard(9, { onDiscarded: replay("newest", "played", true) }),
    Struck: hazard(9, { onPartialClear: replay("newest", "played", true) }),
    First: hazard(9, { onDiscarded: replay("oldest", "played", true) }),
    Each: hazard(9, { onDiscarded: replay("all", "played", true) }),
    Top: hazard(9, { onDiscarded: replay("newest", "discard", true) }),
  },
});
const faceOf = (state) => formatSections(liveFace(world, playerView(world, state), state.hand[0]).text).join();

test.each([
  ["Encore", ["Explore", "Shove"], "Replay the last card you played (Shove)."],
  ["Last", [], "Discarded: Replay the last card you played against you (none yet)."],
  ["Last", ["Shove", "Encore"], "Discarded: Replay the last card you played against you (Shove: 2 HP)."],
  ["Struck", ["Dash"], "Hit short: Replay the last card you played against you."],
  ["First", ["Explore", "Shove"], "Discarded: Replay the first card you played against you (Explore: 1 HP)."],
  ["Each", ["Explore", "Shove"], "Discarded: Replay each card you played against you (Explore, Shove: 3 HP)."],
  ["Each", ["Explore", "Shove", "Dash"], "Discarded: Replay each card you played against you (3 cards: 3 HP)."],
  ["Top", [], "Discarded: Replay the top card of your discard pile against you (Dash: 0 HP)."],
])("%s, after %p, says what it would replay", (card, played, text) => {
  expect(faceOf(arrange(world, { hand: [card], played, playerDiscard: ["Shove", "Dash"] }))).toBe(text);
});

test("a hazard takes the HP that its face states", () => {
  const pile = fc.array(fc.constantFrom("Explore", "Shove", "Dash", "Encore", "Archive"), { maxLength: 3 });
  const takesWhatItSays = (card, played, playerDiscard) => {
    const state = arrange(world, { hand: [card], played, playerDiscard });
    const after = advance(world, state, { type: "DiscardHazard", cardId: state.hand[0].id }).state;
    expect(state.hp - after.hp).toBe(Number(/(\d+) HP/.exec(faceOf(state))?.[1] ?? 0));
  };
  fc.assert(fc.property(fc.constantFrom("Last", "First", "Each", "Top"), pile, pile, takesWhatItSays), { seed: 1 });
});
