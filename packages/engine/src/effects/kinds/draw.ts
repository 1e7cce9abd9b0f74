import { anyAmount } from "../../language/amount.ts";
import { drawPlayerCards } from "../../rules/player-deck.ts";
import { drawHazards } from "../../rules/world-deck.ts";
import { counted } from "../../text/grammar.ts";
import { line, term } from "../../text/line.ts";
import { z } from "../../zod.ts";
import type { EffectRule } from "../rule.ts";

const schema = z.strictObject({ kind: z.literal("Draw"), player: anyAmount.optional(), world: anyAmount.optional() });
type Draw = z.output<typeof schema>;

export const draw: EffectRule<Draw> = {
  schema,
  refills: ({ player = 0 }) => (player === 0 ? null : "hand"),
  resolve(draft, { player = 0, world = 0 }, { cause }) {
    drawPlayerCards(draft, player, cause);
    drawHazards(draft, world, cause);
  },
  text({ player = 0, world = 0 }) {
    const hazards = term("hazard", counted(world, "hazard"));
    if (player === 0) return [line`draw ${hazards}`];
    const cards = term("draw", `draw ${player}`);
    return [world === 0 ? [cards] : line`${cards}, then ${hazards}`];
  },
};
