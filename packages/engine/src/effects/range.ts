import { OF_SHAPES } from "../check/messages.ts";
import { type Amount, anyAmount, someAmount } from "../language/amount.ts";

export const rangeFields = { min: anyAmount, max: someAmount };

export function isOrdered({ min, max }: { min: Amount; max: Amount }): boolean {
  return typeof min !== "number" || typeof max !== "number" || min <= max;
}

export const UNORDERED = { path: ["min"], message: OF_SHAPES.minAboveMax };
