import { joinLines, line } from "../../text/line.ts";
import { z } from "../../zod.ts";
import { asks } from "../ask.ts";
import type { EffectRule } from "../rule.ts";
import { canAct, type Effect, effectSchema, ruleFor } from "../table.ts";

export interface Modal {
  readonly kind: "Modal";
  readonly branches: readonly Effect[];
}

const schema = z.strictObject({
  kind: z.literal("Modal"),
  get branches(): z.ZodArray<z.ZodType<Effect>> {
    return z.array(effectSchema).min(1).max(8);
  },
});

export const modal: EffectRule<Modal> = {
  schema,
  ...asks<Modal>((position, { branches }) => {
    const options: number[] = [];
    for (let i = 0; i < branches.length; i++) if (canAct(position, branches[i] as Effect)) options.push(i);
    return { kind: "branch", options, min: 1, max: 1 };
  }),
  choice: {
    prompt: () => line`Choose one`,
    answer(draft, { branches }, picks, { cause }) {
      const effect = branches[picks[0] ?? -1];
      if (effect) draft.stack.push({ kind: "effect", effect, cause });
    },
  },
  text: ({ branches }, context) =>
    branches.map((branch, index) => {
      const sentences = ruleFor(branch).text(branch, context);
      return line`${index === 0 ? "Either" : "Or"}: ${sentences.length > 0 ? joinLines(sentences, " ") : "Nothing."}`;
    }),
  children: ({ branches }) => ({ field: "branches", effects: branches }),
};
