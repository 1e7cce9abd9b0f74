import { type Amount, isCount, isUnscaled, someAmount } from "../../language/amount.ts";
import { poolField, templateField } from "../../model/fields.ts";
import { templateOf } from "../../model/world.ts";
import { isOver } from "../../rules/ending.ts";
import { create } from "../../rules/place.ts";
import { lastingText } from "../../text/lasting.ts";
import { counted, type Line, line, term } from "../../text/line.ts";
import { cardName } from "../../text/names.ts";
import { z } from "../../zod.ts";
import { drawFromPool, poolNoun } from "../pool.ts";
import type { EffectRule } from "../rule.ts";

export const PLACES = ["hand", "top", "deck", "discard", "held"] as const;

const schema = z
  .strictObject({
    kind: z.literal("Create"),
    template: templateField.optional(),
    pool: poolField.optional(),
    count: someAmount.optional(),
    to: z.enum(PLACES).optional(),
  })
  .refine(
    ({ template, pool }) => (template === undefined) !== (pool === undefined),
    'Create needs a "template" or a "pool", and not both',
  );
type Create = z.output<typeof schema>;

function createText(what: Line, noun: string, to: (typeof PLACES)[number]): Line {
  if (noun === "keepsake") return line`Gain ${what}.`;
  if (to === "hand") return line`Put ${what} in hand.`;
  if (noun === "hazard") return to === "top" ? line`Put ${what} on top.` : line`Shuffle in ${what}.`;
  if (to === "discard") return line`Gain ${what}.`;
  if (to === "held") return line`${term("held", "Set")} ${what} aside.`;
  return to === "top" ? line`Put ${what} on your deck.` : line`Shuffle ${what} into your deck.`;
}

/** Whether it is the number of copies of a card in hand. */
function isEachOf(count: Amount, template: string): boolean {
  if (!isCount(count) || count.kind !== "Cards" || !isUnscaled(count)) return false;
  const { in: pile = "hand", where = {} } = count;
  return pile === "hand" && where.template === template && Object.keys(where).length === 1;
}

export const createEffect: EffectRule<Create> = {
  schema,
  resolve(draft, { template, pool = "", count = 1, to = "hand" }, { cause }) {
    for (let made = 0; made < count && !isOver(draft); made++) {
      const templateId = template ?? drawFromPool(draft, pool, 1)[0];
      if (templateId === undefined) return;
      create(draft, templateId, to, cause);
    }
  },
  idiom({ template, count, to = "hand" }, context) {
    if (template === undefined || to !== "hand") return null;
    const { world, field, isClause } = context;
    if (count !== undefined)
      return isEachOf(count, template) ? line`Copy each ${cardName(world, template)} in hand.` : null;
    if (isClause) return null;
    if (field === "onCleared" && templateOf(world, template).kind === "world")
      return line`${cardName(world, template)} takes its place.`;
    return field === "effect" ? lastingText(template, context) : null;
  },
  text({ template, pool = "", count, to = "hand" }, { world }) {
    if (template === undefined) {
      const noun = poolNoun(world, pool);
      const what = count === undefined ? `a random ${noun}` : counted(count, `random ${noun}`);
      return [createText([term(noun === "hazard" ? noun : "gain", what)], noun, to)];
    }
    const { kind } = templateOf(world, template);
    const what = line`${count === undefined ? "" : `${count} `}${cardName(world, template)}`;
    return [createText(what, kind === "world" ? "hazard" : kind, to)];
  },
  references: ({ template, pool = "" }) => [
    template === undefined
      ? { path: ["pool"], to: "pool", name: pool, isWritten: true }
      : { path: ["template"], to: "card", name: template, isWritten: true },
  ],
};

const keepsakeSchema = z.strictObject({ kind: z.literal("GainKeepsake"), template: templateField });

/** A spelling of `Create`. */
export const gainKeepsake: EffectRule<z.output<typeof keepsakeSchema>> = {
  schema: keepsakeSchema,
  resolve: (draft, { template }, { cause }) => create(draft, template, "hand", cause),
  text: ({ template }, context) => context.say({ kind: "Create", template }, context),
  references: ({ template }) => [{ path: ["template"], to: "keepsake", name: template, isWritten: true }],
};
