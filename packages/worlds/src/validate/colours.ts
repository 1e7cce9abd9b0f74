import { type Problem, warningAt } from "@walkers-wake/engine";
import { OF_WORLD } from "../messages/world.ts";
import type { VisualTheme } from "../schema/theme.ts";

/** WCAG's least contrast for text, and for a shape. */
const LEAST = { text: 4.5, shape: 3 } as const;

/** WCAG's relative luminance of `#rrggbb`. */
function luminance(color: string): number {
  return [0.2126, 0.7152, 0.0722].reduce((sum, weight, channel) => {
    const level = Number.parseInt(color.slice(1 + 2 * channel, 3 + 2 * channel), 16) / 255;
    return sum + weight * (level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4);
  }, 0);
}

/** Below 1 if `front` is the darker. */
function contrast(front: string, back: string): number {
  return (luminance(front) + 0.05) / (luminance(back) + 0.05);
}

/** Text is pale, and it and every other colour are drawn on `night`. */
export function findUnreadable({ colors: { night, ...others } }: VisualTheme): Problem[] {
  if (contrast("#ffffff", night) < LEAST.text) return [warningAt(["colors", "night"], OF_WORLD.paleNight(night))];
  return Object.entries(others)
    .filter(([, color]) => contrast(color, night) < LEAST.shape)
    .map(([name, color]) => warningAt(["colors", name], OF_WORLD.darkColour(color, name)));
}
