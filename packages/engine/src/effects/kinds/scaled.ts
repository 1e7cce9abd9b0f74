// The two effects that spell a count of the hand in fields of their own. Unlike a count, they read concealed faces.
import type { Count } from "../../language/amount.ts";
import { amountField, countField, keywordField } from "../../model/fields.ts";
import { rememberedFor } from "../../model/remembered.ts";
import type { Scope } from "../../model/state.ts";
import { readAmount } from "../../read/read.ts";
import type { Position } from "../../rules/draft.ts";
import { changeCounter } from "../../rules/resources.ts";
import { z } from "../../zod.ts";
import type { EffectRule, Reference } from "../rule.ts";
import { dealProgress } from "./deal-progress.ts";

const fields = {
  base: countField,
  per: z.discriminatedUnion("kind", [
    z.strictObject({ kind: z.literal("KeywordInHand"), keyword: keywordField }),
    z.strictObject({ kind: z.literal("FrozenInHand") }),
  ]),
  amount: amountField,
};
const damageSchema = z.strictObject({ kind: z.literal("DamageScaled"), ...fields });
const progressSchema = z.strictObject({ kind: z.literal("DealProgressScaled"), ...fields });
type Scale = Omit<z.output<typeof damageSchema>, "kind">;

const asCount = rememberedFor(({ base, per, amount }: Scale): Count => {
  const where = per.kind === "FrozenInHand" ? ({ is: "player", frozen: true } as const) : { keyword: per.keyword };
  return { kind: "Cards", where, times: amount, plus: base };
});

function read(position: Position, scale: Scale, { cause }: Scope, seesAll: boolean): number {
  return readAmount(position, { cause, seesAll }, asCount(scale));
}

function readsUnseen({ per }: Scale): "hand" | null {
  return per.kind === "KeywordInHand" ? "hand" : null;
}

function references({ per }: Scale): Reference[] {
  return per.kind === "KeywordInHand" ? [{ path: ["per", "keyword"], to: "keyword", name: per.keyword }] : [];
}

export const damageScaled: EffectRule<z.output<typeof damageSchema>> = {
  schema: damageSchema,
  readsUnseen,
  resolve: (draft, scale, step) => changeCounter(draft, "hp", -read(draft, scale, step, true), step),
  text: (scale, context) => context.say({ kind: "Damage", amount: asCount(scale) }, context),
  references,
};

const kind = "DealProgress";

/** Whether it asks goes by what the player can be sure of. What it deals goes by all that is there. */
export const dealProgressScaled: EffectRule<z.output<typeof progressSchema>> = {
  schema: progressSchema,
  isOnHand: true,
  readsUnseen,
  progress: (scale, measure) => measure.amount(asCount(scale)),
  actsOnAnyHazard: ({ base }) => base > 0,
  canAct: (position, scale, scope) =>
    dealProgress.canAct(position, { kind, base: read(position, scale, scope, false) }, scope),
  resolve: (draft, scale, step) => dealProgress.resolve(draft, { kind, base: read(draft, scale, step, false) }, step),
  choice: {
    prompt: (_, question, context) => dealProgress.choice.prompt({ kind, base: 1 }, question, context),
    answer: (draft, scale, picks, choice) =>
      dealProgress.choice.answer(draft, { kind, base: read(draft, scale, choice, true) }, picks, choice),
  },
  text: (scale, context) => context.say({ kind, base: asCount(scale) }, context),
  references,
};
