import { type Card, hostsOf, type PlayerView, rememberedFor, stepsOf, type World } from "@walkers-wake/engine";
import { clamp, type Rect, type Size } from "../geometry.ts";
import { nameWidth } from "../text/ruler.ts";
import { WORDS, WORLD_RULES } from "../text/words.ts";
import type { Contents } from "./layout.ts";
import { columns, rows } from "./split.ts";

/** A keepsake, the world's own rules, or the pile of cards that are set aside. */
export type TrayEntry = Card | "rules" | "held";

/** One place in the tray. The last stands for all the entries that have none of their own. */
export interface Token {
  readonly entries: readonly [TrayEntry, ...TrayEntry[]];
  readonly rect: Rect;
}

const GAP = 4;

const needsTray = rememberedFor(
  (world: World): boolean =>
    Object.values(world.templates).some(({ kind }) => kind === "keepsake") ||
    hostsOf(world).some(({ host }) => stepsOf(host).some(({ effect }) => "to" in effect && effect.to === "held")),
);

/** Whether a run can have more in its tray than the world's rules. That never changes, so the hand does not jump as a keepsake comes. */
export function mayKeep(world: World, { modifiers }: PlayerView): boolean {
  return modifiers.keepsakes.length > 0 || needsTray(world);
}

export function trayOf({ keepsakes, held }: PlayerView): TrayEntry[] {
  return ["rules", ...keepsakes, ...(held.length > 0 ? ["held" as const] : [])];
}

/** The parts of a token that some keepsakes share: halves or quarters. With too many, the last part is for a count. */
export function sharesOfToken({ width, height }: Size, count: number): Rect[] {
  const halves = count > 1 ? [1, 1] : [1];
  const bands = rows({ x: 0, y: 0, width, height }, count > 2 ? halves : [1], 1);
  return bands.flatMap((band, row) => columns(band, count === 3 && row === 1 ? [1] : halves, 1));
}

/** A token this tall has its marks under its name. A lower one has them over its picture. */
export const TALL_TOKEN = 40;

/** Where a token that is wider than it is tall has its name: beside the picture. */
export function nameRoom({ width, height }: Size, isMarked: boolean): Rect {
  const share = isMarked && height >= TALL_TOKEN ? 0.6 : 1;
  return { x: height + 4, y: 2, width: width - height - 8, height: height * share - 4 };
}

/** The least width of an entry's token that shows its name whole, even once it is marked or counts 99 cards. */
function namedWidth(entry: TrayEntry, height: number): number {
  const name = entry === "rules" ? WORLD_RULES : entry === "held" ? WORDS.setAside(99) : entry.templateId;
  const room = nameRoom({ width: 0, height }, true);
  return Math.ceil(Math.max(height, nameWidth(name.toUpperCase(), room.height)) - room.width);
}

/** Tokens have their names if all of those fit whole, and share what is left over. Otherwise they are squares. */
export function placeTray({ tray }: Contents, band: Rect, widest: number): Token[] {
  if (!tray) return [];
  const count = Math.min(tray.length, Math.max(1, Math.floor((band.width + GAP) / (band.height + GAP))));
  const named = tray.map((entry) => namedWidth(entry, band.height));
  const spare = named.reduce((left, width) => left - width - GAP, band.width + GAP) / count;
  let x = band.x;
  return tray.slice(0, count).map((entry, place) => {
    const least = named[place] as number;
    const width = spare < 0 ? band.height : Math.floor(clamp(widest, least, least + spare));
    const rect = { ...band, x, width };
    x += width + GAP;
    return { entries: [entry, ...(place === count - 1 ? tray.slice(count) : [])], rect };
  });
}
