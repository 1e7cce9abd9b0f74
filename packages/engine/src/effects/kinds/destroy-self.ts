import { moveCard } from "../../rules/place.ts";
import { mention } from "../../text/context.ts";
import { line, term } from "../../text/line.ts";
import { z } from "../../zod.ts";
import type { EffectRule } from "../rule.ts";
import { findUnfixed } from "../subject.ts";

const schema = z.strictObject({ kind: z.literal("DestroySelf") });
type DestroySelf = z.output<typeof schema>;

/** A spelling of `Move`, for a hook or a trigger. In a played card's own effect it does nothing. */
export const destroySelf: EffectRule<DestroySelf> = {
  schema,
  resolve(draft, _, step) {
    const { cause } = step;
    const found = cause.kind === "card" ? null : findUnfixed(draft, { card: "self" }, step);
    if (found) moveCard(draft, found.zone, found.card, "destroyed", cause);
  },
  text: (_, context) =>
    context.field === "effect" ? [] : [line`${mention(context, "self")} ${term("destroy", "vanishes")}`],
};
