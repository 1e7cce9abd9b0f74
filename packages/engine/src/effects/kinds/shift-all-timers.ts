import type { Card } from "../../model/state.ts";
import type { Position } from "../../rules/draft.ts";
import { isConcealed } from "../../rules/hand.ts";
import { shiftTimers } from "../../rules/timers.ts";
import { line, term } from "../../text/line.ts";
import { z } from "../../zod.ts";
import type { EffectRule } from "../rule.ts";
import { shiftField, shiftVerb } from "../shift.ts";

const schema = z.strictObject({ kind: z.literal("ShiftAllTimers"), by: shiftField });
type ShiftAllTimers = z.output<typeof schema>;

/** Every concealed hazard is among them, or the list would tell which of those have a timer. */
function reached(position: Position): Card[] {
  const { state } = position;
  return state.hand.filter((card) => card.timer || isConcealed(position, card, state.light));
}

export const shiftAllTimers: EffectRule<ShiftAllTimers> = {
  schema,
  isOnHazards: true,
  firesHooks: true,
  canAct: (position) => reached(position).length > 0,
  resolve: (draft, { by }, { cause }) => shiftTimers(draft, reached(draft), by, cause),
  text: ({ by }) => [line`${term("timer", `${shiftVerb(by)} all timers`)} by ${Math.abs(by)}`],
};
