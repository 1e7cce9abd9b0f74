import { someAmount } from "../../language/amount.ts";
import { lockedTurns } from "../../model/state.ts";
import { emit, roll } from "../../rules/draft.ts";
import { setFrozen, unfrozenCards } from "../../rules/hand.ts";
import { counted } from "../../text/grammar.ts";
import { line, term } from "../../text/line.ts";
import { z } from "../../zod.ts";
import type { EffectRule } from "../rule.ts";

const schema = z.strictObject({ kind: z.literal("FreezeCards"), amount: someAmount, duration: someAmount });
type FreezeCards = z.output<typeof schema>;

export const freezeCards: EffectRule<FreezeCards> = {
  schema,
  mechanic: "freeze",
  resolve(draft, { amount, duration }, { cause }) {
    if (duration === 0) return;
    const victims = roll(draft, "effectsStream", (random) => random.take(unfrozenCards(draft), amount));
    if (victims.length === 0) return;
    emit(draft, {
      type: "CardsFrozen",
      cause,
      cards: setFrozen(draft, victims, duration),
      duration,
    });
  },
  text({ amount, duration }, { betweenTurns }) {
    const turns =
      typeof duration === "number" ? lockedTurns(duration, betweenTurns) : `${duration}${betweenTurns ? " − 1" : ""}`;
    return [
      line`${term("freeze", `freeze ${counted(amount, "card")}`)} ${turns === 0 ? "until your turn starts" : `for ${counted(turns, "turn")}`}`,
    ];
  },
};
