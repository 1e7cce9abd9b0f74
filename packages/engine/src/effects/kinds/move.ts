import { DESTINATIONS, type Destination } from "../../model/state.ts";
import { canMove, moveCard } from "../../rules/place.ts";
import { mention } from "../../text/context.ts";
import { type Line, line, term } from "../../text/line.ts";
import { z } from "../../zod.ts";
import type { EffectRule } from "../rule.ts";
import { findUnfixed, subjectField } from "../subject.ts";

const schema = z.strictObject({ kind: z.literal("Move"), to: z.enum(DESTINATIONS), ...subjectField });
type Move = z.output<typeof schema>;

const TEXTS: Readonly<Record<Destination, (card: Line) => Line>> = {
  hand: (card) => line`${term("draw", "Take")} ${card} into your hand.`,
  top: (card) => line`Put ${card} on top of its deck.`,
  deck: (card) => line`Shuffle ${card} into its deck.`,
  discard: (card) => line`${term("discard", "Discard")} ${card}.`,
  held: (card) => line`${term("held", "Set")} ${card} aside.`,
  destroyed: (card) => line`${term("destroy", "Destroy")} ${card}.`,
};

export const move: EffectRule<Move> = {
  schema,
  needsScope: true,
  canAct(position, effect, scope) {
    const found = findUnfixed(position, effect, scope);
    return found !== null && canMove(position, found.zone, found.card, effect.to, scope.cause);
  },
  resolve(draft, effect, step) {
    const found = findUnfixed(draft, effect, step);
    if (found) moveCard(draft, found.zone, found.card, effect.to, step.cause);
  },
  text: ({ to, card }, context) => [TEXTS[to](mention(context, card))],
};
