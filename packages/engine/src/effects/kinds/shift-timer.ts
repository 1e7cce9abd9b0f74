import { where } from "../../model/lists.ts";
import { visibleHazards } from "../../rules/hand.ts";
import { hasTimer, shiftTimers } from "../../rules/timers.ts";
import { line, term } from "../../text/line.ts";
import { z } from "../../zod.ts";
import { asks, pickFrom } from "../ask.ts";
import type { EffectRule } from "../rule.ts";
import { shiftField, shiftTurns, shiftVerb } from "../shift.ts";

const schema = z.strictObject({ kind: z.literal("ShiftTimer"), by: shiftField, optional: z.boolean().optional() });
type ShiftTimer = z.output<typeof schema>;

export const shiftTimer: EffectRule<ShiftTimer> = {
  schema,
  isOnHazards: true,
  ...asks<ShiftTimer>((position, { optional }) => {
    const timed = where(visibleHazards(position), hasTimer);
    return pickFrom("hazard", timed, optional ? 0 : 1, 1);
  }),
  choice: {
    quotes: "by",
    prompt: ({ by }) => line`choose a timer to ${term("timer", shiftVerb(by))} by ${shiftTurns(by)}`,
    answer(draft, { by }, picks, { cause }) {
      const cards = where(draft.state.hand, (card) => picks.includes(card.id));
      shiftTimers(draft, cards, by, cause);
    },
  },
  text({ by, optional }, { isClause }) {
    const shift = line`${term("timer", `${shiftVerb(by)} a timer`)} by ${Math.abs(by)}`;
    return [optional ? (isClause ? line`you may ${shift}` : line`may ${shift}`) : shift];
  },
};
