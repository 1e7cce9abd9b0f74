/** The fixed numbers of the base game. */
export const BASE_HP = 10;
export const HAND_SIZE = 6;
export const OVERRUN_HAZARDS = 6;
export const ACT_COUNT = 3;

/** Past any of these a run is aborted, so that no world can hang its host. `work` is the cards that one action tests. */
export const LIMITS = { steps: 1000, plays: 200, cards: 1000, work: 2_000_000 } as const;
export type Limit = keyof typeof LIMITS;

/** The largest number, and the longest name, that a card may hold. */
export const MAX_AMOUNT = 99;
/** The most that a counted amount, or a changed number, can come to. */
export const MAX_VALUE = 999;
export const MAX_NAME_LENGTH = 40;

/** The most triggers, and the most changes, of one host. */
export const MOST_POWERS = 12;
/** The most counts and filters of one host, and how many counts and picks of cards may lie one within another. */
export const [MOST_READINGS, MOST_COUNT_DEPTH] = [200, 4];
/** How deep any data may nest, as reading it recurses. A package's own limit is lower, which leaves room to store it. */
export const MOST_NESTING = 100;
/** A world's own counters each have a gauge, and its marks each a badge. */
export const [MOST_COUNTERS, MOST_MARKS] = [4, 12];
/** How deep early triggers may set each other off. */
export const MOST_EARLY_DEPTH = 40;
