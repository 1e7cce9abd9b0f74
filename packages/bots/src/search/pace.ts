/**
 * At a `brisk` pace the usual play is taken for granted, where there is one.
 * A `hasty` search also takes no gamble.
 */
export type Pace = "full" | "brisk" | "hasty";
