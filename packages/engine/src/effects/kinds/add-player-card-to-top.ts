import { templateField } from "../../model/fields.ts";
import { addPlayerCard } from "../../rules/place.ts";
import { line } from "../../text/line.ts";
import { cardName } from "../../text/names.ts";
import { z } from "../../zod.ts";
import type { EffectRule } from "../rule.ts";

const schema = z.strictObject({ kind: z.literal("AddPlayerCardToTop"), template: templateField });
type AddPlayerCardToTop = z.output<typeof schema>;

export const addPlayerCardToTop: EffectRule<AddPlayerCardToTop> = {
  schema,
  resolve: (draft, { template }, { cause }) => addPlayerCard(draft, template, "top", cause),
  text: ({ template }, { world }) => [line`put ${cardName(world, template)} on your deck`],
  references: ({ template }) => [{ path: ["template"], to: "player", name: template, isWritten: true }],
};
