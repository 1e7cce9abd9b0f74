import { amountField, countField } from "../model/fields.ts";

export const rangeFields = { min: countField, max: amountField };

export function isOrdered({ min, max }: { min: number; max: number }): boolean {
  return min <= max;
}

export const UNORDERED = { path: ["min"], message: "min must not be greater than max" };
