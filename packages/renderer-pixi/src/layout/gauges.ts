import type { Rect } from "../geometry.ts";
import type { Layout } from "./layout.ts";
import { columns } from "./split.ts";

type Gauges = Pick<Layout, "gauges" | "hasSmallGauges">;

/** At a height of 56. HP has a maximum to show, and heat a longer bar. */
const WIDTHS: ReadonlyMap<string, number> = new Map(
  Object.entries({ hp: 272, energy: 170, heat: 186, light: 160, brace: 160, snatches: 170 }),
);
const DECLARED = 250;

/** Below this scale the labels of full gauges could not be read. */
const LEAST_SCALE = 0.8;

/** Small gauges in one band. */
export function inBand(names: readonly string[], band: Rect): [string, Rect][] {
  const rects = columns(
    band,
    names.map((name) => (name === "hp" ? 1.4 : 1)),
    0,
  );
  return names.map((name, index) => [name, rects[index] as Rect]);
}

/** How many small gauges, HP first, go in a band if each is `least` wide. */
export function roomIn(width: number, least: number): number {
  return Math.floor(width / least - 0.4);
}

/** Full gauges, with a bar each, or else small ones. */
export function wideGauges(names: readonly string[], band: Rect): Gauges {
  const widths = names.map((name) => WIDTHS.get(name) ?? DECLARED);
  const total = widths.reduce((sum, width) => sum + width, 0);
  const scale = Math.min(band.height / 56, band.width / total);
  if (scale < (LEAST_SCALE * band.height) / 56)
    return {
      gauges: new Map(inBand(names, { ...band, height: Math.max(32, Math.round(band.height * 0.86)) })),
      hasSmallGauges: true,
    };
  const rects = columns({ ...band, width: total * scale, height: 56 * scale }, widths, 0);
  return { gauges: new Map(names.map((name, index) => [name, rects[index] as Rect])), hasSmallGauges: false };
}
