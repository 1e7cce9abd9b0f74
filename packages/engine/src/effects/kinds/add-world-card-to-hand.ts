import { templateField } from "../../model/fields.ts";
import { layHazard } from "../../rules/world-deck.ts";
import { line } from "../../text/line.ts";
import { cardName } from "../../text/names.ts";
import { z } from "../../zod.ts";
import type { EffectRule } from "../rule.ts";

const schema = z.strictObject({ kind: z.literal("AddWorldCardToHand"), template: templateField });
type AddWorldCardToHand = z.output<typeof schema>;

export const addWorldCardToHand: EffectRule<AddWorldCardToHand> = {
  schema,
  resolve: (draft, { template }, { cause }) => layHazard(draft, template, cause),
  text: ({ template }, { world }) => [line`put ${cardName(world, template)} in hand`],
  references: ({ template }) => [{ path: ["template"], to: "world", name: template, isWritten: true }],
};
