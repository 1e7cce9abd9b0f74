import {
  type Blessing,
  joinLines,
  type Line,
  line,
  powersText,
  type RunModifiers,
  term,
  type World,
} from "@walkers-wake/engine";
import { OMEN } from "@walkers-wake/journey";
import type { Additions } from "./add-modifiers.ts";
import { buildRunModifiers, type Unlock } from "./unlock.ts";

export function cardList(cards: readonly string[]): string {
  return Array.from(
    Map.groupBy(cards, (card) => card),
    ([card, copies]) => `${copies.length} ${card}`,
  ).join(", ");
}

type Plain = Exclude<keyof Additions, "keepsakes">;

const TEXTS: { [K in Plain]: (value: NonNullable<RunModifiers[K]>) => Line } = {
  starterDeck: (cards) => line`Your deck is ${cardList(cards)}.`,
  extraCards: (cards) => line`Your deck also has ${cardList(cards)}.`,
  extraStartHeat: (amount) => line`Start with ${term("heat", `${amount} more Heat`)}.`,
  extraStartLight: (amount) => line`Start with ${term("light", `${amount} more Light`)}.`,
  extraStartBrace: (amount) => line`Start with ${term("brace", `${amount} Brace`)}.`,
  extraStartEnergy: (amount) => line`Start with ${term("energy", `${amount} more Energy`)}.`,
  extraMaxHp: (amount) => line`You have ${term("hp", `${Math.abs(amount)} ${amount > 0 ? "more" : "less"} HP`)}.`,
  extraThreats: (counts) =>
    line`More of the world's ${term("hazard", "threat")}: ${counts.flatMap((count, act) => (count ? `${count} in act ${act + 1}` : [])).join(", ")}.`,
};

function textOf<K extends Plain>(modifiers: Partial<RunModifiers>, name: K): Line[] {
  const value = modifiers[name];
  return value && [value].flat().some(Boolean) ? [TEXTS[name](value as NonNullable<RunModifiers[K]>)] : [];
}

/** A Blessing of the catalog goes to any world, so it names nothing of one. */
const NOWHERE: World = {
  id: "",
  threat: "",
  startHeat: 0,
  startLight: 0,
  templates: {},
  boonPools: {},
  starterDeck: [],
  acts: [],
};

/** A depth's rule goes by its name. */
function ruleText(world: World, keepsake: Blessing): Line[] {
  const text = powersText(world, keepsake);
  if (!keepsake.keywords.includes(OMEN)) return text;
  return [joinLines([line`${term("hazard", keepsake.name)}:`, ...text], " ")];
}

/** A sentence for each modifier that changes anything, generated so that it cannot drift from the rule. */
export function modifiersText(modifiers: Partial<RunModifiers>, world: World = NOWHERE): Line[] {
  return [
    ...(Object.keys(TEXTS) as Plain[]).flatMap((name) => textOf(modifiers, name)),
    ...(modifiers.keepsakes ?? []).flatMap((keepsake) => ruleText(world, keepsake)),
  ];
}

export function unlockText(unlock: Unlock): Line[] {
  return modifiersText(buildRunModifiers([unlock.id], [unlock]));
}
