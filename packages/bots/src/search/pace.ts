/**
 * At a `brisk` pace the usual play is taken for granted, where there is one.
 * A `hasty` search also takes no gamble, and aims at the costliest hazard first.
 */
export type Pace = "full" | "brisk" | "hasty";
