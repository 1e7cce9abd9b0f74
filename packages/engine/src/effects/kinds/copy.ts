import { OF_SHAPES } from "../../check/messages.ts";
import { type Subject, someAmount } from "../../language/amount.ts";
import { kitOf } from "../../model/rulebook.ts";
import type { Card, Scope } from "../../model/state.ts";
import { see, subjectOf } from "../../read/sight.ts";
import { twinOf } from "../../read/twins.ts";
import type { Position } from "../../rules/draft.ts";
import { isOver } from "../../rules/ending.ts";
import { create } from "../../rules/place.ts";
import { mention } from "../../text/context.ts";
import { formatTimes } from "../../text/grammar.ts";
import { line } from "../../text/line.ts";
import { z } from "../../zod.ts";
import type { EffectRule } from "../rule.ts";
import { type Found, findUnfixed, isFixedTo, subjectField } from "../subject.ts";
import { fits, turn } from "./become.ts";
import { PLACES } from "./create.ts";

const copySchema = z.strictObject({
  kind: z.literal("Copy"),
  count: someAmount.optional(),
  to: z.enum(PLACES).optional(),
  ...subjectField,
});
const becomeCopySchema = z
  .strictObject({ kind: z.literal("BecomeCopy"), of: z.enum(["self", "it", "twin"]), ...subjectField })
  .refine(({ card = "it", of }) => card !== of, {
    path: ["of"],
    message: OF_SHAPES.ownCopy,
  });
type Copy = z.output<typeof copySchema>;
type BecomeCopy = z.output<typeof becomeCopySchema>;

/** The template to copy, even from a card that has just left. No keepsake has one, nor another's unseen or Fixed hazard. */
function modelOf(position: Position, scope: Scope, known: ReturnType<typeof subjectOf>): string | null {
  const seen = known && see(position, scope, known);
  if (!seen || seen.templateId === null || isFixedTo(position, seen, scope)) return null;
  return kitOf(position.rules, seen).template.kind === "keepsake" ? null : seen.templateId;
}

function copied(position: Position, { card = "it" }: { readonly card?: Subject }, scope: Scope): string | null {
  return modelOf(position, scope, subjectOf(position, scope, card));
}

const WHERE: Readonly<Record<(typeof PLACES)[number], string>> = {
  hand: "",
  top: " onto its deck",
  deck: " into its deck",
  discard: " into your discard pile",
  held: " into your set-aside cards",
};

export const copy: EffectRule<Copy> = {
  schema: copySchema,
  needsScope: true,
  canAct: (position, effect, scope) => copied(position, effect, scope) !== null,
  resolve(draft, effect, step) {
    const templateId = copied(draft, effect, step);
    const { count = 1, to = "hand" } = effect;
    for (let made = 0; templateId !== null && made < count && !isOver(draft); made++)
      create(draft, templateId, to, step.cause);
  },
  text: ({ card, count = 1, to = "hand" }, context) => [
    line`copy ${mention(context, card)}${count === 1 ? "" : ` ${formatTimes(count)}`}${WHERE[to]}`,
  ],
};

/** The card that turns, and what it turns into. One that is seen to be that already is left as it is. */
function turning(position: Position, effect: BecomeCopy, scope: Scope): [Found, Card] | null {
  const found = findUnfixed(position, effect, scope);
  if (!found) return null;
  const model = effect.of === "twin" ? twinOf(position.state.hand, found.card) : subjectOf(position, scope, effect.of);
  const templateId = modelOf(position, scope, model);
  if (templateId === null || see(position, scope, found.card).templateId === templateId) return null;
  return fits(position, found, templateId) ? [found, { id: found.card.id, templateId }] : null;
}

export const becomeCopy: EffectRule<BecomeCopy> = {
  schema: becomeCopySchema,
  needsScope: true,
  canAct: (position, effect, scope) => turning(position, effect, scope) !== null,
  resolve(draft, effect, step) {
    const change = turning(draft, effect, step);
    if (change) turn(draft, ...change, false, step.cause);
  },
  text({ card, of }, context) {
    const model = of === "twin" ? line`its twin` : of === "it" ? context.it : context.self;
    return [line`turn ${card === "self" ? context.self : context.it} into a copy of ${model}`];
  },
};
