import { templateField } from "../../model/fields.ts";
import type { World } from "../../model/world.ts";
import { addPlayerCard } from "../../rules/place.ts";
import { joinLines, type Line, line } from "../../text/line.ts";
import { cardName } from "../../text/names.ts";
import { z } from "../../zod.ts";
import type { EffectRule } from "../rule.ts";

const schema = z.strictObject({ kind: z.literal("GainCard"), template: templateField });
type GainCard = z.output<typeof schema>;

function gainText(effects: readonly GainCard[], world: World): Line[] {
  const names = effects.map(({ template }) => [cardName(world, template)]);
  return [line`Gain ${joinLines(names, ", ", " and ")}.`];
}

export const gainCard: EffectRule<GainCard> = {
  schema,
  resolve: (draft, { template }, { cause }) => addPlayerCard(draft, template, "discard", cause),
  text: (effect, { world }) => gainText([effect], world),
  textOfRun: (effects, { world }) => gainText(effects, world),
  references: ({ template }) => [{ path: ["template"], to: "player", name: template, isWritten: true }],
};
