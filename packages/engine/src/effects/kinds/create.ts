import { OF_SHAPES } from "../../check/messages.ts";
import { type Amount, isCount, isUnscaled, someAmount } from "../../language/amount.ts";
import { poolField, templateField } from "../../model/fields.ts";
import type { Template } from "../../model/template.ts";
import { templateOf } from "../../model/world.ts";
import { isOver } from "../../rules/ending.ts";
import { create } from "../../rules/place.ts";
import { gainedName } from "../../text/facts.ts";
import { counted, some } from "../../text/grammar.ts";
import { lastingText } from "../../text/lasting.ts";
import { type Line, line, term } from "../../text/line.ts";
import { cardName, KIND_NOUNS } from "../../text/names.ts";
import { z } from "../../zod.ts";
import { drawFromPool, poolKind } from "../pool.ts";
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
    OF_SHAPES.templateOrPool("Create"),
  );
type Create = z.output<typeof schema>;

function createText(what: Line, kind: Template["kind"], to: (typeof PLACES)[number]): Line {
  if (kind === "keepsake") return line`gain ${what}`;
  if (to === "hand") return line`put ${what} in hand`;
  if (kind === "world") return to === "top" ? line`put ${what} on top` : line`shuffle in ${what}`;
  if (to === "discard") return line`gain ${what}`;
  if (to === "held") return line`${term("held", "set")} ${what} aside`;
  return to === "top" ? line`put ${what} on your deck` : line`shuffle ${what} into your deck`;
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
      return isEachOf(count, template) ? line`copy each ${cardName(world, template)} in hand` : null;
    if (isClause) return null;
    if (field === "onCleared" && templateOf(world, template).kind === "world")
      return line`${cardName(world, template)} takes its place`;
    return field === "effect" ? lastingText(template, context) : null;
  },
  text({ template, pool = "", count, to = "hand" }, context) {
    const { world } = context;
    if (template === undefined) {
      const kind = poolKind(world, pool);
      const noun = `random ${KIND_NOUNS[kind]}`;
      const what = count === undefined ? some(1, noun) : counted(count, noun);
      return [createText([term(kind === "world" ? "hazard" : "gain", what)], kind, to)];
    }
    const { kind } = templateOf(world, template);
    if (count !== undefined) return [createText(line`${count} ${cardName(world, template)}`, kind, to)];
    const isGained = kind === "keepsake" || (kind === "player" && to === "discard");
    return [createText([isGained ? gainedName(context, template) : cardName(world, template)], kind, to)];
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
