/** One line of the bench's table. */
export interface Row {
  readonly measure: string;
  readonly measured: string;
  /** The same figure for the released game, where that has the feature. */
  readonly released?: string;
  /** A row without one gives a detail of the row above, or times a feature that the released game lacks. */
  readonly target?: { readonly text: string; readonly isMet: boolean };
}

/** A figure of this checkout, and the same of the released game. */
export interface Pair {
  readonly now: number;
  readonly released: number;
}

export function figure(value: number, digits = 0): string {
  return value.toLocaleString("en", { minimumFractionDigits: digits, maximumFractionDigits: digits });
}

export function pairRow(measure: string, { now, released }: Pair, digits = 0, target?: Row["target"]): Row {
  return { measure, measured: figure(now, digits), released: figure(released, digits), target };
}

export function atLeast(value: number, least: number): Row["target"] {
  return { text: `${least.toLocaleString("en")} or more`, isMet: value >= least };
}

export function atMost(value: number, most: number): Row["target"] {
  return { text: `${most.toLocaleString("en")} or fewer`, isMet: value <= most };
}

export function halved({ now, released }: Pair): Row["target"] {
  return { text: "half", isMet: now <= released / 2 };
}
