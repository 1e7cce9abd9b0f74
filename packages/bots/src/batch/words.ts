import type { LossReason } from "@walkers-wake/engine";

export const CAUSE_LABELS: Readonly<Record<LossReason, string>> = { hp: "Out of HP", overrun: "Overrun" };

export function percent(rate: number): string {
  return `${(100 * rate).toFixed(1)}%`;
}

export function points(change: number): string {
  return (100 * change).toLocaleString("en-US", {
    signDisplay: "exceptZero",
    minimumFractionDigits: 1,
    maximumFractionDigits: 1,
  });
}
