import { TWIN } from "@walkers-wake/engine";

/** How the two cards of a pair are told from the rest: by a colour and, for those who cannot see that, a letter. */
export interface PairSign {
  readonly label: string;
  readonly color: string;
}

const COLORS = ["#5fe3ff", "#ffa23c", "#b79bff", "#7dff9c"];
const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** `pair` is from 1, and 0 for a lone card. */
export function pairSign(pair: number): PairSign | null {
  if (pair === 0) return null;
  return { label: `${TWIN} ${LETTERS[pair - 1] ?? pair}`, color: COLORS[(pair - 1) % COLORS.length] as string };
}
