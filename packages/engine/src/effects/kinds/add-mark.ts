import { isCount, isUnscaled, signedAmount } from "../../language/amount.ts";
import { markField } from "../../model/fields.ts";
import { MAX_AMOUNT } from "../../model/limits.ts";
import { marksOn } from "../../read/sight.ts";
import { addMark } from "../../rules/marks.ts";
import { mention } from "../../text/context.ts";
import { line } from "../../text/line.ts";
import { reminderText } from "../../text/mark-text.ts";
import { markTerm } from "../../text/names.ts";
import { z } from "../../zod.ts";
import type { EffectRule } from "../rule.ts";
import { findSubject, subjectField } from "../subject.ts";

const schema = z.strictObject({
  kind: z.literal("AddMark"),
  name: markField,
  by: signedAmount.optional(),
  ...subjectField,
});
type AddMark = z.output<typeof schema>;

export const addMarkEffect: EffectRule<AddMark> = {
  schema,
  needsScope: true,
  canAct(position, effect, scope) {
    const { name, by = 1 } = effect;
    const found = findSubject(position, effect, scope);
    return found !== null && (by > 0 || (by < 0 && marksOn(found.card, name) > 0));
  },
  resolve(draft, effect, step) {
    const found = findSubject(draft, effect, step);
    if (found) addMark(draft, found.card, effect.name, effect.by ?? 1, step.cause);
  },
  idiom({ name, by = 1, card = "it" }, context) {
    const [bearer, { world }] = [mention(context, card), context];
    if (!isCount(by))
      return by > 0 ? line`put ${markTerm(world, name, by)} on ${bearer}${reminderText(name, by, context)}` : null;
    if (by.kind !== "Mark" || by.name !== name || !isUnscaled(by)) return null;
    const { of = "self" } = by;
    const isSame = of === card || (of !== "hand" && context.isSelfIt);
    if (isSame) return line`double the ${markTerm(world, name)} on ${bearer}`;
    // In a mark's own rules, "1 Ink per Ink" would not say whose.
    return of === "self" && context.mark === name ? line`copy its ${markTerm(world, name)} onto ${bearer}` : null;
  },
  text({ name, by = 1, card }, context) {
    const marks = markTerm(context.world, name, by === -MAX_AMOUNT ? "all" : Math.abs(by));
    return [
      by < 0 ? line`remove ${marks} from ${mention(context, card)}` : line`put ${marks} on ${mention(context, card)}`,
    ];
  },
  references: ({ name }) => [{ path: ["name"], to: "mark", name, isWritten: true }],
};
