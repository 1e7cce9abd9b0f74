import { OF_SHAPES } from "../check/messages.ts";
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
    .refine((by) => by !== 0, OF_SHAPES.noShift),
);

export function shiftVerb(by: number): string {
  return by < 0 ? "hasten" : "delay";
}

export function shiftTurns(by: number): string {
  return counted(Math.abs(by), "turn");
}
