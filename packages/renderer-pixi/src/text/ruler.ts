import type { Size } from "../geometry.ts";
import { LEGIBLE } from "../layout/layout.ts";

/** The width of some text, in pixels. */
export type Ruler = (text: string, size: number, type: "plain" | "bold" | "display") => number;

/** In ems of the plain type. Any other letter, such as one of another script, counts as a whole em. */
const WIDTHS: readonly (readonly [RegExp, number])[] = [
  [/[ ijlI.,:;'’·]/, 0.24],
  [/[frt1()-]/, 0.34],
  [/[mwMW]/, 0.73],
  [/[a-z\d+−–×/]/, 0.49],
  [/[ -ɏ]/, 0.56],
];
const SCALES = { plain: 1, bold: 1.03, display: 0.88 } as const;

const ems = new Map<string, number>();

function emsOf(letter: string): number {
  const known = ems.get(letter) ?? WIDTHS.find(([letters]) => letters.test(letter))?.[1] ?? 1;
  ems.set(letter, known);
  return known;
}

/** A ruler that needs no canvas, for laying out. It errs on the wide side, so what fits by it fits when painted. */
export const estimate: Ruler = (text, size, type) =>
  [...text].reduce((sum, letter) => sum + emsOf(letter), 0) * size * SCALES[type];

/** One line of display type that fits: smaller if need be and, once it would not be legible, cut short. */
export function fitLabel(ruler: Ruler, whole: string, room: number, largest: number): { text: string; size: number } {
  const size = Math.max(LEGIBLE, Math.min(largest, (largest * room) / ruler(whole, largest, "display")));
  return { text: cutShort(ruler, whole, room, size, "display"), size };
}

/** A name broken at its most even space, if it has one and this height has room for two lines. */
function halvesOf(whole: string, height: number): string[] | null {
  const [space] = Array.from(whole.matchAll(/ /g), ({ index }) => index).sort(
    (a, b) => Math.abs(2 * a - whole.length) - Math.abs(2 * b - whole.length),
  );
  return space === undefined || height < 2 * LEGIBLE ? null : [whole.slice(0, space), whole.slice(space + 1)];
}

/** The least width in which `fitName` keeps a name whole. */
export function nameWidth(whole: string, height: number): number {
  return Math.max(...(halvesOf(whole, height) ?? [whole]).map((text) => estimate(text, LEGIBLE, "display")));
}

/** As `fitLabel`, but a name that one line would cut short takes two, if it can. */
export function fitName(ruler: Ruler, whole: string, room: Size, largest: number): { text: string; size: number }[] {
  const one = fitLabel(ruler, whole, room.width, largest);
  const halves = one.text === whole ? null : halvesOf(whole, room.height);
  if (!halves) return [one];
  const each = Math.min(largest, room.height / 2);
  const size = Math.min(...halves.map((half) => fitLabel(ruler, half, room.width, each).size));
  return halves.map((half) => fitLabel(ruler, half, room.width, size));
}

export function cutShort(ruler: Ruler, whole: string, room: number, size: number, type: Parameters<Ruler>[2]): string {
  const letters = [...whole];
  let text = whole;
  while (ruler(text, size, type) > room + 1 && letters.pop()) text = `${letters.join("").trimEnd()}…`;
  return text;
}
