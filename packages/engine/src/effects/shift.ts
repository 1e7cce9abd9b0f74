import { amountOr } from "../language/amount.ts";
import { MAX_AMOUNT } from "../model/limits.ts";
import { counted } from "../text/grammar.ts";

import { z } from "../zod.ts";

/** Turns added to a timer: below 0 it runs out sooner. */
export const shiftField = amountOr(
  z
    .int()
    .min(-MAX_AMOUNT)
    .max(MAX_AMOUNT)
    .refine((by) => by !== 0, "Use a number below 0 to hatch sooner, or above 0 to hatch later"),
);

export function shiftVerb(by: number): string {
  return by < 0 ? "hasten" : "delay";
}

export function shiftTurns(by: number): string {
  return counted(Math.abs(by), "turn");
}
