import { templateField } from "../../model/fields.ts";
import { addHazard } from "../../rules/world-deck.ts";
import { line } from "../../text/line.ts";
import { cardName } from "../../text/names.ts";
import { z } from "../../zod.ts";
import type { EffectRule } from "../rule.ts";

const schema = z.strictObject({
  kind: z.literal("AddWorldCardToDeck"),
  template: templateField,
  bTop: z.boolean().optional(),
});
type AddWorldCardToDeck = z.output<typeof schema>;

export const addWorldCardToDeck: EffectRule<AddWorldCardToDeck> = {
  schema,
  resolve: (draft, { template, bTop }, { cause }) => addHazard(draft, template, bTop ? "top" : "deck", cause),
  text({ template, bTop }, { world }) {
    const name = cardName(world, template);
    return [bTop ? line`put ${name} on top` : line`shuffle in ${name}`];
  },
  references: ({ template }) => [{ path: ["template"], to: "world", name: template, isWritten: true }],
};
