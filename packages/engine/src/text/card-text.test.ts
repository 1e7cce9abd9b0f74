import { expect, test } from "bun:test";
import * as fc from "fast-check";
import { act, discard, END_TURN } from "../../test/play.ts";
import { everything, hazard, whiteout, worldWith } from "../../test/worlds.ts";
import { arrange, cardText, effectText, formatCard, formatLine } from "../index.ts";

test.each([
  ["Explore", "Explore, 0 energy. Deal 1 Progress. +1 against Obstructed."],
  ["Panic", "Panic, 0 energy, Exhaust. Return 1 or 2 hazards to the world deck. Draw 1 hazard."],
  ["Jumper Cables", "Jumper Cables, 0 energy, Exhaust. Thaw 1 or 2 cards for 3 Heat each. Draw 1."],
  [
    "Door",
    "Door, hazard, cost 4, Obstructed, Fixed, No discard. Cleared: Win the run. End of turn: Put The Garage Freezes Shut on top.",
  ],
  ["Sickle", "Sickle, 0 energy. Deal 1 Progress per Spore in hand."],
  ["Fork", "Fork, 0 energy. Either: Deal 3 Progress. Or: Gain up to 2 of 3 offered cards. Or: Put Lamp on your deck."],
  ["Nest", "Nest, 0 energy. Put Egg in hand. May hasten a timer by 1."],
  ["Swatter", "Swatter, 0 energy. Deal 2 Progress against Creature."],
  ["Icebox", "Icebox, 0 energy. Delay all timers by 1."],
  ["Egg", "Egg, hazard, cost 3, Timer 2. Hatches: Gain 1 of 3 offered cards. Put Lurker in hand."],
  ["Abyss", "Abyss, hazard, cost 2, Concealed 3. End of turn: Put Skulker on top. This card vanishes."],
])("%s reads as its rule", (id, text) => expect(formatCard(everything, id)).toBe(text));

test("every sentence has words, and an icon never stands without them", () => {
  const sentences = Object.keys(everything.templates).flatMap((id) =>
    cardText(everything, id).flatMap((section) => section.sentences),
  );
  for (const sentence of sentences) expect(formatLine(sentence)).toMatch(/^[A-Z+].*\.$/);
  expect(sentences.flat().filter((span) => span.icon && !/[a-z]/i.test(span.text))).toEqual([]);
});

test("the text's number is the effect's number", () => {
  const kinds = ["Damage", "Heal", "GainEnergy", "LoseEnergy", "GainHeat", "GainLight", "Brace", "ForceDestroy"];
  fc.assert(
    fc.property(fc.constantFrom(...kinds), fc.integer({ min: 1, max: 99 }), (kind, amount) => {
      expect(formatLine(effectText(whiteout, { kind, amount })[0]).match(/\d+/g)).toEqual([String(amount)]);
    }),
    { seed: 1 },
  );
});

test.each([
  ["onEndOfTurn", 2],
  ["onEndOfTurn", 4],
  ["onDiscarded", 1],
  ["onDiscarded", 4],
])("a freeze in %s of duration %d says how many turns the card is really locked", (hook, duration) => {
  const effect = { kind: "Sequence", steps: [{ kind: "FreezeCards", amount: 1, duration }, { kind: "DestroySelf" }] };
  const world = worldWith({ templates: { Icicle: hazard(3, { [hook]: effect }) } });
  const start = arrange(world, {
    hand: ["Icicle", "Shove"],
    worldDraw: ["Powder Drift", "Powder Drift", "Powder Drift", "Powder Drift", "The Walker"],
  });
  let { state } = act(world, start, hook === "onEndOfTurn" ? END_TURN : discard("Icicle"));
  let locked = 0;
  for (; state.hand.some((card) => card.frozen); locked++) state = act(world, state, END_TURN).state;
  expect(formatCard(world, "Icicle")).toContain(`Freeze 1 card for ${locked} turn`);
});

test("definitions are frozen, so text and rule cannot part", () => {
  expect(() => {
    whiteout.templates.Explore.effect.bonus.amount = 9;
  }).toThrow(TypeError);
});
