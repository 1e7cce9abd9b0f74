import type { WorldEntry } from "@walkers-wake/worlds";
import type { CSSProperties } from "preact";

/** Dresses a part of the page in a world's colours. */
export function coloursOf({ theme }: Pick<WorldEntry, "theme">): CSSProperties {
  return { "--accent": theme.colors.danger, "--night": theme.colors.night, "--hue": theme.intrusionHue };
}
