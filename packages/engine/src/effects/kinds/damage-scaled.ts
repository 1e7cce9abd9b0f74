import { changeHp } from "../../rules/resources.ts";
import { line } from "../../text/line.ts";
import { z } from "../../zod.ts";
import type { EffectRule } from "../rule.ts";
import { scaledAmount, scaleFields, scaleReferences, scaleText } from "../scale.ts";

const schema = z.strictObject({ kind: z.literal("DamageScaled"), ...scaleFields });
type DamageScaled = z.output<typeof schema>;

export const damageScaled: EffectRule<DamageScaled> = {
  schema,
  resolve: (draft, effect, cause) => changeHp(draft, -scaledAmount(draft, effect), cause),
  text: (effect) => [line`Lose ${scaleText(effect, "hp", "HP")}.`],
  references: scaleReferences,
};
