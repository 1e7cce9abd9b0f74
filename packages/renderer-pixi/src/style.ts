import type { Icon } from "@walkers-wake/engine";
import type { VisualTheme } from "@walkers-wake/worlds";

/** The host page must have loaded both families before anything is painted. */
export const displayFont = (size: number): string => `800 ${size}px "Big Shoulders Display", sans-serif`;
export const textFont = (size: number, bold = false): string =>
  `${bold ? 700 : 500} ${size}px "Barlow Semi Condensed", sans-serif`;

export const BONE = "#f2ecdd";
export const MUTED = "#a9bccf";
export const ICE = "#bfe9ff";
export const GOLD = "#f0cd7a";
/** A number that has changed for the player, one that has changed against them, and one that is counted as things stand. */
export const [BETTER, WORSE, LIVE] = ["#8cf0a8", "#ff8fc0", "#8fe6ff"];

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
    mark: "#e3b8ff",
    keepsake: GOLD,
    upgrade: BETTER,
    intent: colors.danger,
    held: "#b9d2ff",
    rules: BONE,
    counter: "#9fe0d2",
    drop: "#86c8ff",
    bell: "#ffcf6b",
    bolt: "#d2f56e",
    coin: GOLD,
    eye: "#f5b5dc",
    gear: "#e0ab88",
    leaf: "#a3df84",
    moon: "#c6c8ff",
    skull: "#e4dfd5",
    star: "#fff08a",
    wave: "#74dfe6",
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
