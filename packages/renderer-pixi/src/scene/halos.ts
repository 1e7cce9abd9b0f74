import type { Look } from "../art.ts";
import type { Size } from "../geometry.ts";
import { HALO, paintHalo } from "../paint/badges.ts";
import { withAlpha } from "../style.ts";
import type { Print } from "./plate.ts";

export interface Halo {
  readonly color: string;
  readonly strong: boolean;
}

type Meaning = "picked" | "advised" | "target" | "playable" | "pointed";

/** The light round a card, by what it says of that card. */
export function halosOf({ theme: { colors } }: Look): Record<Meaning, Halo> {
  return {
    picked: { color: colors.progress, strong: true },
    advised: { color: "#d9c2ff", strong: true },
    target: { color: colors.target, strong: true },
    playable: { color: withAlpha("#ffe3b0", 0.75), strong: false },
    pointed: { color: colors.danger, strong: false },
  };
}

/** For a card of this size. With no halo, it is the card's shadow. */
export function haloPrint({ width, height }: Size, halo: Halo | null): Print {
  const side = Math.min(width, height);
  const reach = Math.round(side * HALO);
  const outer = { width: width + reach * 2, height: height + reach * 2 };
  const { color = null, strong = false } = halo ?? {};
  return [`halo ${color} ${strong}`, outer, (brush) => paintHalo(brush, outer, side, color, strong)];
}
