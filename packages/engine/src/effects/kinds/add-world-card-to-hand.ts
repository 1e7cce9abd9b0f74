import { templateField } from "../../model/fields.ts";
import { joined } from "../../model/lists.ts";
import { emit } from "../../rules/draft.ts";
import { enforceCardLimit, mint } from "../../rules/mint.ts";
import { withFullTimer } from "../../rules/timers.ts";
import { line } from "../../text/line.ts";
import { cardName } from "../../text/names.ts";
import { z } from "../../zod.ts";
import type { EffectRule } from "../rule.ts";

const schema = z.strictObject({ kind: z.literal("AddWorldCardToHand"), template: templateField });
type AddWorldCardToHand = z.output<typeof schema>;

export const addWorldCardToHand: EffectRule<AddWorldCardToHand> = {
  schema,
  resolve(draft, { template }, cause) {
    const card = withFullTimer(draft.world, mint(draft, template));
    draft.state.hand = joined(draft.state.hand, [card]);
    emit(draft, { type: "HazardLaid", cause, card });
    enforceCardLimit(draft, cause);
  },
  text: ({ template }, { world }) => [line`Put ${cardName(world, template)} in hand.`],
  references: ({ template }) => [{ path: ["template"], to: "world", name: template }],
};
