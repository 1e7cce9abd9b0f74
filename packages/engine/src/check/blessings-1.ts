// Format 1 held each Blessing that changes a rule as a number in the modifiers. This is what each of those numbers meant.

import type { Effect } from "../effects/table.ts";
import type { Amount, Condition } from "../language/amount.ts";
import type { Powers, Trigger } from "../language/powers.ts";
import type { Blessing } from "../model/template.ts";

function early(on: Trigger["on"], when: Condition | undefined, effect: Effect): Powers {
  return { triggers: [{ on, ...(when && { when }), early: true, effect }] };
}

const SPARE: Amount = { kind: "That" };
const UNPLAYED: Amount = { kind: "Cards", where: { is: "player", frozen: false } };

const RULES: Readonly<Record<string, readonly [name: string, powers: (amount: number) => Powers]>> = {
  healPerAct: [
    "Deep Breath",
    (amount) => early("actStart", { amount: { kind: "Counter", name: "act" }, atLeast: 2 }, { kind: "Heal", amount }),
  ],
  thriftEnergy: [
    "Thrift",
    (amount) => early("turnEnd", { amount: UNPLAYED, atLeast: 1 }, { kind: "GainEnergy", amount }),
  ],
  overflowEnergy: [
    "Follow-Through",
    (amount) => early("clear", { amount: SPARE, atLeast: 1 }, { kind: "GainEnergy", amount }),
  ],
  savedDiscards: [
    "Bide Your Time",
    (max) => ({ changes: [{ of: "discards", by: { kind: "Counter", name: "discardsLeft", max } }] }),
  ],
  keptProgress: ["Foothold", (by) => ({ changes: [{ of: "keptProgress", by }] })],
  exactClearDraw: ["Clean Finish", (player) => early("clear", { amount: SPARE, atMost: 0 }, { kind: "Draw", player })],
  extraHandSize: ["Both Hands", (by) => ({ changes: [{ of: "handSize", by }] })],
  discardDamage: ["Hard Retreat", (amount) => early("discard", undefined, { kind: "Damage", amount })],
};

/** Modifiers of format 1, with keepsakes in place of those numbers. */
export function withKeepsakes(old: Readonly<Record<string, unknown>>): Record<string, unknown> {
  const keepsakes = Object.entries(RULES).flatMap(([field, [name, powers]]): Blessing[] =>
    old[field] ? [{ kind: "keepsake", name, keywords: [], ...powers(old[field] as number) }] : [],
  );
  return { ...Object.fromEntries(Object.entries(old).filter(([field]) => !Object.hasOwn(RULES, field))), keepsakes };
}

function amountOf({ triggers: [trigger] = [], changes: [change] = [] }: Blessing): unknown {
  const { effect } = trigger ?? {};
  if (effect) return "player" in effect ? effect.player : "amount" in effect && effect.amount;
  return typeof change?.by === "object" ? change.by.max : change?.by;
}

/** The numbers back again, since a version 1 hash covers them. */
export function numbersOf(keepsakes: readonly Blessing[]): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(RULES).map(([field, [name]]) => {
      const held = keepsakes.find((keepsake) => keepsake.name === name);
      return [field, held ? amountOf(held) : 0];
    }),
  );
}
