import { type Amount, isCount, signedAmount, someAmount } from "../../language/amount.ts";
import { counterField } from "../../model/fields.ts";
import { resourceOf } from "../../model/resources.ts";
import { changeCounter } from "../../rules/resources.ts";
import type { TextContext } from "../../text/context.ts";
import { counterNoun } from "../../text/count-text.ts";
import { factOf } from "../../text/facts.ts";
import { counted } from "../../text/grammar.ts";
import { type Line, line, term } from "../../text/line.ts";
import { counterTerm } from "../../text/names.ts";
import { z } from "../../zod.ts";
import type { EffectRule } from "../rule.ts";

const schema = z.strictObject({ kind: z.literal("Change"), counter: counterField, by: signedAmount });
type Change = z.output<typeof schema>;

function changeText({ world, isClause }: TextContext, counter: string, isGain: boolean, size: number | string): Line {
  const { icon } = resourceOf(world, counter);
  if (counter === "snatches")
    return isGain
      ? line`${term(icon, `snatch ${counted(size, "card")}`)} next turn`
      : line`call off ${term(icon, counted(size, "snatch"))}`;
  const fact = isClause ? undefined : factOf("counter", counter, isGain ? Number(size) : -Number(size));
  const amount =
    counter === "discardsLeft" ? term(icon, counted(size, "discard")) : { ...counterTerm(world, counter, size), fact };
  if (!isGain) return line`lose ${amount}`;
  return counter === "hp" ? line`heal ${amount}` : line`gain ${amount}`;
}

function refilled(counter: string, by: Amount): "energy" | null {
  return counter === "energy" && (isCount(by) ? (by.times ?? 1) : by) > 0 ? "energy" : null;
}

export const change: EffectRule<Change> = {
  schema,
  resolve: (draft, { counter, by }, step) => changeCounter(draft, counter, by, step),
  refills: ({ counter, by }) => refilled(counter, by),
  idiom({ counter, by }, context) {
    if (!isCount(by) || by.kind !== "Counter" || by.name !== counter || by.max !== undefined) return null;
    const [{ times = 1, plus = 0 }, noun] = [by, counterNoun(context, counter, true)];
    if (by.per !== undefined) return by.per === 2 && times === -1 && plus === 0 ? line`lose half your ${noun}` : null;
    if (times === -1) return plus > 0 ? line`set your ${noun} to ${plus}` : line`lose all your ${noun}`;
    return times === 1 && plus === 0 ? line`double your ${noun}` : null;
  },
  text: ({ counter, by }, context) => [changeText(context, counter, by >= 0, Math.abs(by))],
  references: ({ counter }) => [{ path: ["counter"], to: "counter", name: counter, isWritten: true }],
};

/** An effect that is a spelling of `Change`, for one counter and one direction. */
export function changing<K extends string>(
  kind: K,
  counter: string,
  sign: 1 | -1,
): EffectRule<{ kind: K; amount: Amount }> {
  const rule: EffectRule<{ kind: "Change"; amount: Amount }> = {
    schema: z.strictObject({ kind: z.literal(kind as "Change"), amount: someAmount }),
    resolve: (draft, { amount }, step) => changeCounter(draft, counter, sign * amount, step),
    refills: () => refilled(counter, sign),
    text: ({ amount }, context) => [changeText(context, counter, sign > 0, amount)],
    references: () => [{ path: ["kind"], to: "counter", name: counter, isWritten: true }],
  };
  return rule as never;
}
