import { lockedTurns, type SeenCard } from "@walkers-wake/engine";

/** What a face shows: a template, or the depth of a concealed hazard. */
export type Face = string | number;

export function faceOf(card: SeenCard): Face {
  return card.templateId === null ? card.depth : card.templateId;
}

/** The numbers on a card's badges. */
export interface Counters {
  readonly progress: number;
  readonly timer: number;
  /** The player's turns for which it stays frozen. */
  readonly frost: number;
  /** How many alike cards it stands for. */
  readonly copies: number;
}

export const NO_COUNTERS: Counters = { progress: 0, timer: 0, frost: 0, copies: 1 };

export function countersOf(card: SeenCard, betweenTurns: boolean, copies: number): Counters {
  const { progress = 0, timer = 0 } = card.templateId === null ? {} : card;
  return { progress, timer, frost: lockedTurns(card.frozen ?? 0, betweenTurns), copies };
}
