import { anyAmount, someAmount } from "../language/amount.ts";
import { keywordField } from "../model/fields.ts";
import type { TextContext } from "../text/context.ts";
import { type Line, line } from "../text/line.ts";
import { progressTerm } from "../text/names.ts";
import { z } from "../zod.ts";
import type { Reference } from "./rule.ts";

export const strikeFields = {
  base: anyAmount,
  bonus: z.strictObject({ tag: keywordField, amount: someAmount }).optional(),
};

/** How much progress a hit deals. */
export interface Strike<N = number> {
  readonly base: N;
  readonly bonus?: { readonly tag: string; readonly amount: N };
}

export const strikeAmount = ({ base, bonus }: Strike, keywords: ReadonlySet<string>): number =>
  bonus && keywords.has(bonus.tag) ? base + bonus.amount : base;

export const strikeText = (
  { base, bonus }: Strike<number | string>,
  { isClause }: TextContext,
  targets = "",
): Line[] => {
  if (base === 0 && bonus && !targets) return [line`deal ${progressTerm(bonus.amount)} against ${bonus.tag}`];
  const deal = line`deal ${progressTerm(base)}${targets}`;
  if (!bonus) return [deal];
  const more = `+${bonus.amount} against ${bonus.tag}`;
  return isClause ? [line`${deal} (${more})`] : [deal, line`${more}`];
};

export const strikeReferences = ({ bonus }: Strike<unknown>): Reference[] =>
  bonus ? [{ path: ["bonus", "tag"], to: "keyword", name: bonus.tag }] : [];
