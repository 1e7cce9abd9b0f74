import { emit } from "../../rules/draft.ts";
import { takeFromHand } from "../../rules/hand.ts";
import { line, term } from "../../text/line.ts";
import { z } from "../../zod.ts";
import type { EffectRule } from "../rule.ts";

const schema = z.strictObject({ kind: z.literal("DestroySelf") });
type DestroySelf = z.output<typeof schema>;

export const destroySelf: EffectRule<DestroySelf> = {
  schema,
  resolve(draft, _, cause) {
    if (cause.kind !== "hook") return;
    for (const card of takeFromHand(draft, [cause.card.id])) emit(draft, { type: "HazardVanished", cause, card });
  },
  text: (_, { hook }) => (hook ? [line`This card ${term("destroy", "vanishes")}.`] : []),
};
