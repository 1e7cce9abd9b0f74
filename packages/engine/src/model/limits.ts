/** The fixed numbers of the base game. */
export const BASE_HP = 10;
export const HAND_SIZE = 6;
export const OVERRUN_HAZARDS = 6;
export const ACT_COUNT = 3;

/** Past any of these a run is aborted, so that a world that loops cannot hang its host. */
export const LIMITS = { steps: 1000, plays: 200, cards: 1000 } as const;
export type Limit = keyof typeof LIMITS;

/** The largest number, and the longest name, that a card may hold. */
export const MAX_AMOUNT = 99;
export const MAX_NAME_LENGTH = 40;
