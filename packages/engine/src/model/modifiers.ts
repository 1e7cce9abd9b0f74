import { z } from "../zod.ts";
import { countField, templateField } from "./fields.ts";
import { ACT_COUNT, BASE_HP, HAND_SIZE, MAX_AMOUNT } from "./limits.ts";
import type { World } from "./world.ts";

const extra = countField.default(0);
const cards = z.array(templateField).max(MAX_AMOUNT).readonly();

/** A change to `base` that leaves at least 1. */
function changeTo(base: number): z.ZodDefault<z.ZodInt> {
  return z.int().gt(-base).max(MAX_AMOUNT).default(0);
}

export const runModifiersSchema = z.strictObject({
  extraStartHeat: extra,
  extraStartLight: extra,
  extraStartBrace: extra,
  extraStartEnergy: extra,
  extraMaxHp: changeTo(BASE_HP),
  extraHandSize: changeTo(HAND_SIZE),
  /** HP healed as each later act opens. */
  healPerAct: extra,
  /** The most progress that a hazard keeps when the turn ends. */
  keptProgress: extra,
  /** How many unused hazard discards can be saved for later turns. */
  savedDiscards: extra,
  /** Energy for clearing a hazard with progress to spare. */
  overflowEnergy: extra,
  /** Cards drawn for clearing a hazard with none to spare. */
  exactClearDraw: extra,
  /** Energy for ending a turn with an unfrozen card unplayed. */
  thriftEnergy: extra,
  /** HP lost for each hazard discarded. */
  discardDamage: extra,
  /** Copies of the world's threat added to each act. */
  extraThreats: z.array(countField).length(ACT_COUNT).readonly().default([0, 0, 0]),
  /** In place of the world's own. */
  starterDeck: cards.nullable().default(null),
  extraCards: cards.default([]),
});

/** How one run differs from the world as it is written. */
export type RunModifiers = Readonly<z.output<typeof runModifiersSchema>>;

export const DEFAULT_RUN_MODIFIERS: RunModifiers = Object.freeze(runModifiersSchema.parse({}));

export function starterCards(world: World, modifiers: RunModifiers): string[] {
  return [...(modifiers.starterDeck ?? world.starterDeck), ...modifiers.extraCards];
}

export function actCards(world: World, { extraThreats }: RunModifiers, act: number): readonly string[] {
  const dealt = world.acts[act]?.cards ?? [];
  const threats = extraThreats[act];
  return threats ? [...Array<string>(threats).fill(world.threat), ...dealt] : dealt;
}
