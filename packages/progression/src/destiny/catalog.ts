import type { Unlock, UnlockEffect } from "./unlock.ts";

function unlock(
  id: string,
  name: string,
  description: string,
  cost: number,
  destinyWeight: number,
  effect: UnlockEffect,
): Unlock {
  return { id, name, description, cost, destinyWeight, effect };
}

function deck(copies: Readonly<Record<string, number>>): UnlockEffect {
  return {
    type: "starterDeck",
    cards: Object.entries(copies).flatMap(([card, count]) => Array<string>(count).fill(card)),
  };
}

export const UNLOCK_CATALOG: readonly Unlock[] = [
  unlock("extra-energy", "Running Start", "Be moving before the world is.", 10, 1, {
    type: "startingStat",
    stat: "energy",
    amount: 2,
  }),
  unlock("extra-hp", "Thick Coat", "It has been through worse than this.", 15, 1, {
    type: "startingStat",
    stat: "hp",
    amount: 2,
  }),
  unlock("extra-heat", "Thermal Cache", "A pocket of warmth saved for the worlds that can freeze your hands.", 20, 1, {
    type: "startingStat",
    stat: "heat",
    amount: 2,
  }),
  unlock("extra-light", "Pocket Lantern", "A little light saved for the worlds that hide their hazards.", 20, 1, {
    type: "startingStat",
    stat: "light",
    amount: 2,
  }),
  unlock("extra-brace", "Firm Grip", "A tight hold, for the worlds that snatch your cards.", 20, 1, {
    type: "startingStat",
    stat: "brace",
    amount: 2,
  }),
  unlock("spare-panic", "Second Thoughts", "Save it for the turn when everything arrives at once.", 15, 1, {
    type: "extraCards",
    cards: ["Panic"],
  }),
  unlock("deep-breath", "Deep Breath", "Spend your health late in an act, knowing that rest is near.", 20, 1, {
    type: "keepsake",
    triggers: [
      {
        on: "actStart",
        when: { amount: { kind: "Counter", name: "act" }, atLeast: 2 },
        early: true,
        effect: { kind: "Heal", amount: 2 },
      },
    ],
  }),
  unlock("thrift", "Thrift", "Is that last card worth more played, or held?", 20, 2, {
    type: "keepsake",
    triggers: [
      {
        on: "turnEnd",
        when: { amount: { kind: "Cards", where: { is: "player", frozen: false } }, atLeast: 1 },
        early: true,
        effect: { kind: "GainEnergy", amount: 1 },
      },
    ],
  }),
  unlock("follow-through", "Follow-Through", "Hit the small things hard.", 20, 2, {
    type: "keepsake",
    triggers: [
      {
        on: "clear",
        when: { amount: { kind: "That" }, atLeast: 1 },
        early: true,
        effect: { kind: "GainEnergy", amount: 1 },
      },
    ],
  }),
  unlock("saved-discard", "Bide Your Time", "Stand your ground now, and run twice later.", 25, 2, {
    type: "keepsake",
    changes: [{ of: "discards", by: { kind: "Counter", name: "discardsLeft", max: 1 } }],
  }),
  unlock("foothold", "Foothold", "Start on a wall today, and finish it tomorrow.", 30, 3, {
    type: "keepsake",
    changes: [{ of: "keptProgress", by: 2 }],
  }),
  unlock("clean-finish", "Clean Finish", "The order of your hits is now a puzzle.", 35, 3, {
    type: "keepsake",
    triggers: [
      { on: "clear", when: { amount: { kind: "That" }, atMost: 0 }, early: true, effect: { kind: "Draw", player: 1 } },
    ],
  }),
  unlock("wide-grip", "Both Hands", "Room for one more card, or one more problem.", 40, 4, {
    type: "keepsake",
    changes: [{ of: "handSize", by: 1 }],
  }),

  unlock(
    "deck-wrecker",
    "The Wrecker",
    "Bank energy, then end a hazard in one blow, so that it never gets to hit back.",
    25,
    0,
    deck({ Explore: 4, "One Good Swing": 2, Dash: 1, "Patch Up": 1, "Second Wind": 1, Panic: 1 }),
  ),
  unlock(
    "deck-sweeper",
    "The Sweeper",
    "Let hazards gather, and wear them all down together.",
    25,
    0,
    deck({ Explore: 3, "Clear A Path": 3, Dash: 1, "Patch Up": 1, "Second Wind": 2 }),
  ),
  unlock(
    "deck-daredevil",
    "The Daredevil",
    "Pay for progress in health, and spend your energy on getting it back.",
    25,
    0,
    deck({ Explore: 3, "Grit Your Teeth": 2, "Patch Up": 2, Dash: 1, "Second Wind": 1, Panic: 1 }),
  ),
];
