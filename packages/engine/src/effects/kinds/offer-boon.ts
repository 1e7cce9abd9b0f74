import { someAmount } from "../../language/amount.ts";
import { poolField } from "../../model/fields.ts";
import { templateOf } from "../../model/world.ts";
import { create } from "../../rules/place.ts";
import { counted, countedRange, some } from "../../text/grammar.ts";
import { line, term } from "../../text/line.ts";
import { KIND_NOUNS } from "../../text/names.ts";
import { z } from "../../zod.ts";
import { ask } from "../ask.ts";
import { drawFromPool, poolKind, poolOf } from "../pool.ts";
import type { EffectRule } from "../rule.ts";

const schema = z.strictObject({
  kind: z.literal("OfferBoon"),
  setId: poolField,
  offeredCount: someAmount,
  chooseCount: someAmount,
});
type OfferBoon = z.output<typeof schema>;

function atMost(count: number | string, most: number | string): number | string {
  return typeof count === "number" && typeof most === "number" ? Math.min(count, most) : count;
}

export const offerBoon: EffectRule<OfferBoon> = {
  schema,
  resolve(draft, { setId, offeredCount, chooseCount }, step) {
    const offer = drawFromPool(draft, setId, offeredCount);
    ask(draft, { kind: "boon", options: offer.map((_, place) => place), min: 0, max: chooseCount, offer }, step);
  },
  choice: {
    keepsSecrets: true,
    prompt(_, { max, offer = [] }, { world }) {
      const noun =
        offer.length > 0 && offer.every((id) => templateOf(world, id).kind === "keepsake") ? "keepsake" : "card";
      return line`choose ${max === 1 ? some(1, noun) : countedRange(0, max, noun)} to ${term("gain", "gain")}`;
    },
    answer(draft, _, picks, { offer = [], cause }) {
      for (const templateId of offer.filter((_, place) => picks.includes(place)))
        create(draft, templateId, "discard", cause);
    },
  },
  text({ setId, offeredCount, chooseCount }, { world }) {
    const [offered, noun] = [atMost(offeredCount, poolOf(world, setId).length), KIND_NOUNS[poolKind(world, setId)]];
    if (offered === 1) return [line`${term("gain", "gain")} a random ${noun}, if you wish`];
    const kept = atMost(chooseCount, offered);
    return [
      line`${term("gain", `gain ${kept === 1 ? 1 : `up to ${kept}`}`)} of ${counted(offered, `offered ${noun}`)}`,
    ];
  },
  references: ({ setId }) => [{ path: ["setId"], to: "pool", name: setId, isWritten: true }],
};
