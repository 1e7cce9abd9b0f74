import type { RunModifiers } from "@walkers-wake/engine";
import { addModifiers } from "./add-modifiers.ts";

/** What each of depths 1 to 5 adds to the handicaps before it. Depth 0 is the world as it is written. */
export const DEPTHS: readonly Partial<RunModifiers>[] = [
  { extraThreats: [0, 0, 1] },
  // Some worlds are lost to damage and others to crowding, so each of these adds both.
  { extraThreats: [1, 0, 0], extraMaxHp: -1 },
  { extraThreats: [0, 1, 0], extraMaxHp: -1 },
  { extraThreats: [0, 0, 1], extraMaxHp: -1 },
  { extraThreats: [0, 1, 0], extraMaxHp: -1 },
];

export const MAX_DEPTH = DEPTHS.length;

export function atDepth(modifiers: RunModifiers, depth: number): RunModifiers {
  return DEPTHS.slice(0, depth).reduce(addModifiers, modifiers);
}
