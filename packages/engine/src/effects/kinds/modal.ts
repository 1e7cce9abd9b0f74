import { OF_SHAPES } from "../../check/messages.ts";
import { nameField } from "../../model/fields.ts";
import { clause, orNothing } from "../../text/clauses.ts";
import { passage } from "../../text/grammar.ts";
import { formatLine, joinLines, line } from "../../text/line.ts";
import { variantsOf } from "../../text/variants.ts";
import { z } from "../../zod.ts";
import { asks } from "../ask.ts";
import { anyEffect } from "../nested.ts";
import type { EffectRule } from "../rule.ts";
import { canAct, pushEffect } from "../step.ts";
import type { Effect } from "../table.ts";

export interface Modal {
  readonly kind: "Modal";
  readonly branches: readonly Effect[];
  /** One for each branch. */
  readonly labels?: readonly string[];
}

const schema = z
  .strictObject({
    kind: z.literal("Modal"),
    get branches(): z.ZodArray<z.ZodType<Effect>> {
      return z.array(anyEffect()).min(1).max(8);
    },
    labels: z.array(nameField).optional(),
  })
  .refine(({ branches, labels = branches }) => labels.length === branches.length, {
    path: ["labels"],
    message: OF_SHAPES.unevenLabels,
  });

export const modal: EffectRule<Modal> = {
  schema,
  nests: true,
  progress: ({ branches }, measure) => Math.max(0, ...branches.map(measure.progress)),
  ...asks<Modal>((position, { branches }, scope) => {
    const options: number[] = [];
    for (let i = 0; i < branches.length; i++) if (canAct(position, branches[i] as Effect, scope)) options.push(i);
    return { kind: "branch", options, min: 1, max: 1 };
  }),
  choice: {
    prompt: () => line`choose one`,
    answer(draft, { branches }, picks, choice) {
      const effect = branches[picks[0] ?? -1];
      if (effect) pushEffect(draft, effect, choice);
    },
  },
  text({ branches, labels }, context) {
    if (labels) {
      const options = branches.map((branch, index) => line`${labels[index] ?? ""} (${clause(branch, context)})`);
      return [line`choose ${joinLines(options, ", ", " or ")}`];
    }
    const [only, second] = branches;
    if (only && !second) return context.say(only, context);
    const variants = variantsOf(branches);
    if (variants) {
      const sizes = joinLines(
        variants.sizes.map((size) => line`${size}`),
        ", ",
        " or ",
      );
      return context.say(variants.sized(formatLine(sizes)), context);
    }
    if (context.isClause) {
      const options = branches.map((branch) =>
        context.ruleFor(branch).nests ? line`(${clause(branch, context)})` : clause(branch, context),
      );
      return [line`either ${joinLines(options, ", or ")}`];
    }
    return branches.map((branch, index) => {
      const words = passage(orNothing(context.say(branch, { ...context, isClause: branch.kind === "Modal" })));
      return index === 0 ? line`either: ${words}` : line`or: ${words}`;
    });
  },
};
