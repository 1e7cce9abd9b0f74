import { addHazard } from "../../rules/world-deck.ts";
import { line } from "../../text/line.ts";
import { cardName } from "../../text/names.ts";
import { z } from "../../zod.ts";
import type { EffectRule } from "../rule.ts";

const schema = z.strictObject({ kind: z.literal("AddThreatToWorldDeck") });
type AddThreatToWorldDeck = z.output<typeof schema>;

export const addThreatToWorldDeck: EffectRule<AddThreatToWorldDeck> = {
  schema,
  resolve: (draft, _, { cause }) => addHazard(draft, draft.world.threat, "top", cause),
  text: (_, { world }) => [line`put ${cardName(world, world.threat)} on top`],
};
