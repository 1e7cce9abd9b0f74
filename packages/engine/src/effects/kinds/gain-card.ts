import { templateField } from "../../model/fields.ts";
import { addPlayerCard } from "../../rules/place.ts";
import type { TextContext } from "../../text/context.ts";
import { gainedName } from "../../text/facts.ts";
import { joinLines, type Line, line } from "../../text/line.ts";
import { cardName } from "../../text/names.ts";
import { z } from "../../zod.ts";
import type { EffectRule } from "../rule.ts";

const schema = z.strictObject({ kind: z.literal("GainCard"), template: templateField });
type GainCard = z.output<typeof schema>;

function gainText(effects: readonly GainCard[], context: TextContext): Line[] {
  const names = effects.map(({ template }) => [
    effects.length > 1 ? cardName(context.world, template) : gainedName(context, template),
  ]);
  return [line`gain ${joinLines(names, ", ", " and ")}`];
}

export const gainCard: EffectRule<GainCard> = {
  schema,
  resolve: (draft, { template }, { cause }) => addPlayerCard(draft, template, "discard", cause),
  text: (effect, context) => gainText([effect], context),
  textOfRun: gainText,
  references: ({ template }) => [{ path: ["template"], to: "player", name: template, isWritten: true }],
};
