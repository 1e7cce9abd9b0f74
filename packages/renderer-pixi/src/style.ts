import type { Icon } from "@walkers-wake/engine";
import type { VisualTheme } from "@walkers-wake/worlds";

/** The host page must have loaded both families before anything is painted. */
export const displayFont = (size: number): string => `800 ${size}px "Big Shoulders Display", sans-serif`;
export const textFont = (size: number, bold = false): string =>
  `${bold ? 700 : 500} ${size}px "Barlow Semi Condensed", sans-serif`;

export const BONE = "#f2ecdd";
export const MUTED = "#a9bccf";
export const ICE = "#bfe9ff";

/** The colour of each icon, and of the words beside it. */
export function tonesOf({ colors, doorGlowTint }: VisualTheme): Readonly<Record<Icon, string>> {
  return {
    progress: colors.progress,
    hp: "#ff7f70",
    energy: "#ffe9a3",
    heat: "#ffa040",
    light: "#fff3b0",
    brace: "#8fd8e8",
    freeze: ICE,
    thaw: ICE,
    draw: BONE,
    discard: BONE,
    destroy: colors.destruction,
    snatch: colors.destruction,
    hazard: colors.danger,
    gain: BONE,
    return: colors.retreat,
    exile: colors.retreat,
    door: doorGlowTint,
    timer: "#ffd98a",
    conceal: MUTED,
  };
}

/** `color` is `#rrggbb`. */
export function withAlpha(color: string, alpha: number): string {
  return (
    color +
    Math.round(alpha * 255)
      .toString(16)
      .padStart(2, "0")
  );
}
