import { moveCard } from "../../rules/place.ts";
import { locate } from "../../rules/zones.ts";
import { capital, line, term } from "../../text/line.ts";
import { z } from "../../zod.ts";
import type { EffectRule } from "../rule.ts";

const schema = z.strictObject({ kind: z.literal("DestroySelf") });
type DestroySelf = z.output<typeof schema>;

/** A spelling of `Move`, for a hook or a trigger. In a played card's own effect it does nothing. */
export const destroySelf: EffectRule<DestroySelf> = {
  schema,
  resolve(draft, _, { cause }) {
    const found =
      cause.kind === "hook" || (cause.kind === "trigger" && !cause.mark) ? locate(draft, cause.card.id) : null;
    if (found) moveCard(draft, found.zone, found.card, "destroyed", cause);
  },
  text: (_, { field, self }) => (field === "effect" ? [] : [capital(line`${self} ${term("destroy", "vanishes")}.`)]),
};
