import { amountField, countField, keywordField } from "../model/fields.ts";
import { CONCEALED, hasKeyword } from "../model/keywords.ts";
import { templateOf } from "../model/world.ts";
import { frozenCards, isConcealed, type Position } from "../rules/hand.ts";
import { type Icon, type Line, line, term } from "../text/line.ts";
import { z } from "../zod.ts";
import type { Reference } from "./rule.ts";

const perSchema = z.discriminatedUnion("kind", [
  z.strictObject({ kind: z.literal("KeywordInHand"), keyword: keywordField }),
  z.strictObject({ kind: z.literal("FrozenInHand") }),
]);

export const scaleFields = { base: countField, per: perSchema, amount: amountField };

/** An amount that grows with a count of cards in hand. */
export interface Scale {
  readonly base: number;
  readonly per: z.output<typeof perSchema>;
  readonly amount: number;
}

/** With `"seen"`, a tag on a concealed face is not counted: that is the amount which the player can be sure of. */
export function scaledAmount(position: Position, { base, per, amount }: Scale, tags: "all" | "seen" = "all"): number {
  if (per.kind === "FrozenInHand") return base + amount * frozenCards(position).length;
  const { world, state } = position;
  const skipsConcealed = tags === "seen" && per.keyword !== CONCEALED;
  const cards = state.hand.filter(
    (card) =>
      hasKeyword(templateOf(world, card.templateId), per.keyword) &&
      !(skipsConcealed && isConcealed(world, card, state.light)),
  );
  return base + amount * cards.length;
}

export function scaleText({ base, per, amount }: Scale, icon: Icon, unit: string): Line {
  const each = per.kind === "FrozenInHand" ? "frozen card" : `${per.keyword} in hand`;
  if (base === 0) return line`${term(icon, `${amount} ${unit}`)} per ${each}`;
  return line`${term(icon, `${base} ${unit}`)}, +${amount} per ${each}`;
}

export function scaleReferences({ per }: Scale): Reference[] {
  return per.kind === "KeywordInHand" ? [{ path: ["per", "keyword"], to: "keyword", name: per.keyword }] : [];
}
