import { isHook } from "../../model/hooks.ts";
import { DESTINATIONS, type Destination } from "../../model/state.ts";
import { canMove, moveCard } from "../../rules/place.ts";
import { mention, type Noun } from "../../text/context.ts";
import { type Line, line, term } from "../../text/line.ts";
import { z } from "../../zod.ts";
import type { EffectRule } from "../rule.ts";
import { findUnfixed, subjectField } from "../subject.ts";

const schema = z.strictObject({ kind: z.literal("Move"), to: z.enum(DESTINATIONS), ...subjectField });
type Move = z.output<typeof schema>;

const DECKS: Readonly<Record<Noun, string>> = {
  card: "your deck",
  hazard: "the world deck",
  "card or hazard": "its deck",
};

const TEXTS: Readonly<Record<Destination, (card: Line, noun: Noun) => Line>> = {
  hand: (card) => line`${term("draw", "put")} ${card} in hand`,
  top: (card, noun) => line`put ${card} on top of ${DECKS[noun]}`,
  deck: (card, noun) => line`shuffle ${card} into ${DECKS[noun]}`,
  discard: (card) => line`${term("discard", "discard")} ${card}`,
  held: (card) =>
    card.length > 1 ? line`${term("held", "set aside")} ${card}` : line`${term("held", "set")} ${card} aside`,
  destroyed: (card) => line`${term("destroy", "destroy")} ${card}`,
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
  text({ to, card }, context) {
    const own = context.field === "effect" ? "card" : isHook(context.field) ? "hazard" : "card or hazard";
    return [TEXTS[to](mention(context, card), card === "self" && !context.isSelfIt ? own : context.itNoun)];
  },
};
