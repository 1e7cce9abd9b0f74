import { counted, HAND_SIZE, type Line, line, type RunModifiers, term } from "@walkers-wake/engine";
import { buildRunModifiers, type Unlock } from "./unlock.ts";

function cardList(cards: readonly string[]): string {
  return Array.from(
    Map.groupBy(cards, (card) => card),
    ([card, copies]) => `${copies.length} ${card}`,
  ).join(", ");
}

const TEXTS: { [K in keyof RunModifiers]: (value: NonNullable<RunModifiers[K]>) => Line } = {
  starterDeck: (cards) => line`Your deck is ${cardList(cards)}.`,
  extraCards: (cards) => line`Your deck also has ${cardList(cards)}.`,
  extraStartHeat: (amount) => line`Start with ${term("heat", `${amount} more Heat`)}.`,
  extraStartLight: (amount) => line`Start with ${term("light", `${amount} more Light`)}.`,
  extraStartBrace: (amount) => line`Start with ${term("brace", `${amount} Brace`)}.`,
  extraStartEnergy: (amount) => line`Start with ${term("energy", `${amount} more Energy`)}.`,
  extraMaxHp: (amount) => line`You have ${term("hp", `${Math.abs(amount)} ${amount > 0 ? "more" : "less"} HP`)}.`,
  extraHandSize: (amount) => line`Your hand refills to ${term("draw", counted(HAND_SIZE + amount, "card"))}.`,
  healPerAct: (amount) => line`Heal ${term("hp", `${amount} HP`)} as each later act opens.`,
  keptProgress: (amount) => line`Hazards keep up to ${term("progress", `${amount} Progress`)} between turns.`,
  savedDiscards: (amount) => line`Save up to ${term("discard", counted(amount, "unused discard"))} for a later turn.`,
  overflowEnergy: (amount) => line`Clear a hazard with Progress to spare: gain ${term("energy", `${amount} Energy`)}.`,
  exactClearDraw: (amount) => line`Clear a hazard with none to spare: ${term("draw", `draw ${amount}`)}.`,
  thriftEnergy: (amount) =>
    line`End a turn with an unfrozen card unplayed: gain ${term("energy", `${amount} Energy`)}.`,
  discardDamage: (amount) => line`Discarding a hazard costs ${term("hp", `${amount} HP`)}.`,
  extraThreats: (counts) =>
    line`More of the world's ${term("hazard", "threat")}: ${counts.flatMap((count, act) => (count ? `${count} in act ${act + 1}` : [])).join(", ")}.`,
};

function textOf<K extends keyof RunModifiers>(modifiers: Partial<RunModifiers>, name: K): Line[] {
  const value = modifiers[name];
  return value && [value].flat().some(Boolean) ? [TEXTS[name](value as NonNullable<RunModifiers[K]>)] : [];
}

/** A sentence for each modifier that changes anything, generated so that it cannot drift from the rule. */
export function modifiersText(modifiers: Partial<RunModifiers>): Line[] {
  return (Object.keys(TEXTS) as (keyof RunModifiers)[]).flatMap((name) => textOf(modifiers, name));
}

export function unlockText(unlock: Unlock): Line[] {
  return modifiersText(buildRunModifiers([unlock.id], [unlock]));
}
