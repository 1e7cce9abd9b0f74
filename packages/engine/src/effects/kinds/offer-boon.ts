import { amountField, poolField } from "../../model/fields.ts";
import type { World } from "../../model/world.ts";
import { roll } from "../../rules/draft.ts";
import { isOver } from "../../rules/ending.ts";
import { addPlayerCard } from "../../rules/player-deck.ts";
import { counted, line, term } from "../../text/line.ts";
import { z } from "../../zod.ts";
import { ask } from "../ask.ts";
import type { EffectRule } from "../rule.ts";

const schema = z.strictObject({
  kind: z.literal("OfferBoon"),
  setId: poolField,
  offeredCount: amountField,
  chooseCount: amountField,
});
type OfferBoon = z.output<typeof schema>;

function poolOf(world: World, { setId }: OfferBoon): string[] {
  return [...new Set(world.boonPools[setId])];
}

export const offerBoon: EffectRule<OfferBoon> = {
  schema,
  resolve(draft, effect, cause) {
    const offer = roll(draft, "effectsStream", (random) =>
      random.take(poolOf(draft.world, effect), effect.offeredCount),
    );
    ask(
      draft,
      { kind: "boon", options: offer.map((_, place) => place), min: 0, max: effect.chooseCount, offer },
      effect,
      cause,
    );
  },
  choice: {
    allowedInHooks: true,
    prompt: (_, { max }) => line`Choose ${max === 1 ? "a card" : `up to ${max} cards`} to ${term("gain", "gain")}`,
    answer(draft, _, picks, { offer = [], cause }) {
      for (const templateId of offer.filter((_, place) => picks.includes(place))) {
        if (!isOver(draft)) addPlayerCard(draft, templateId, "discard", cause);
      }
    },
  },
  text(effect, { world }) {
    const offered = Math.min(effect.offeredCount, poolOf(world, effect).length);
    if (offered === 1) return [line`${term("gain", "Gain")} a random card, if you wish.`];
    const kept = Math.min(effect.chooseCount, offered);
    return [line`${term("gain", `Gain ${kept === 1 ? 1 : `up to ${kept}`}`)} of ${counted(offered, "offered card")}.`];
  },
  references: ({ setId }) => [{ path: ["setId"], to: "pool", name: setId }],
};
