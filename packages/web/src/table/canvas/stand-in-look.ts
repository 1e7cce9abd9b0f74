import { Random, seedStream, templateOf } from "@walkers-wake/engine";
import { blankCanvas, emblemOf, type Look, paintedOnce, sheetOf } from "@walkers-wake/renderer-pixi";
import { LENT, loadModPicture } from "../../services/mods/pictures.ts";
import { standIn } from "../../services/mods/stand-ins.ts";
import type { TableEntry } from "../../services/pictures.ts";

type Picture = NonNullable<ReturnType<Look["picture"]>>;

const [WIDTH, HEIGHT] = [500, 300];

/** No real key has a colon. */
const drawnKey = (templateId: string): string => `drawn:${templateId}`;

async function decode(url: string | false | undefined): Promise<Picture | undefined> {
  if (!url) return undefined;
  const image = Object.assign(new Image(), { src: url });
  // Only its header was checked, so the rest may be damaged.
  return image.decode().then(
    () => image,
    () => undefined,
  );
}

/** The icon of what the card mostly does, over rays and hills that follow from its name. */
function drawInset(look: Look, templateId: string): HTMLCanvasElement {
  const { theme, world, tones } = look;
  const isHazard = templateOf(world, templateId).kind === "world";
  const icon = emblemOf(sheetOf(world, templateId));
  const tint = isHazard ? theme.colors.danger : theme.intrusionHue;
  const random = new Random(seedStream(templateId, "inset"));
  const brush = blankCanvas(WIDTH, HEIGHT);
  const paint = (style: string | CanvasGradient, path: string): void => {
    brush.fillStyle = style;
    brush.fill(new Path2D(path));
  };
  const [x, y] = [WIDTH / 2, HEIGHT * 0.44];
  const whole = `M0 0H${WIDTH}V${HEIGHT}H0z`;
  const sky = brush.createRadialGradient(x, y, 40, x, y, 330);
  sky.addColorStop(0, `${tint}c0`);
  sky.addColorStop(1, `${tint}18`);
  paint(theme.colors.night, whole);
  paint(sky, whole);
  const rays = 7 + random.below(12);
  const edge = (turn: number): string => `${x + WIDTH * Math.cos(turn)} ${y + WIDTH * Math.sin(turn)}`;
  for (let ray = 0, turn = random.below(7); ray < rays; ray++, turn += (2 * Math.PI) / rays)
    paint(`${theme.colors.night}38`, `M${x} ${y}L${edge(turn)}L${edge(turn + Math.PI / rays)}z`);
  for (const [level, alpha] of [
    [190, "90"],
    [235, "e0"],
  ] as const) {
    const peaks = isHazard ? 9 + random.below(8) : 4 + random.below(3);
    const ridge = Array.from(
      { length: peaks + 1 },
      (_, at) => `${(at * WIDTH) / peaks} ${level + random.below(isHazard ? 60 : 36)}`,
    );
    paint(theme.colors.night + alpha, `M0 ${HEIGHT}L${ridge.join("L")}V${HEIGHT}z`);
  }
  const badge = isHazard ? `M${x} ${y - 104}l104 104l-104 104l-104-104z` : `M${x} ${y - 84}a84 84 0 1 0 .1 0z`;
  paint(`${theme.colors.night}e8`, badge);
  Object.assign(brush, { strokeStyle: tint, lineWidth: 4 }).stroke(new Path2D(badge));
  brush.drawImage(look.icon(icon, tones[icon]), x - 52, y - 52, 104, 104);
  return brush.canvas;
}

/** Adds a mod's own pictures to those that were loaded, and draws any that is missing. `served` are the site's keys. */
export async function withStandIns(loaded: Look, entry: TableEntry, served: readonly string[]): Promise<Look> {
  const { theme, assets, borrowed } = entry;
  const isToCome = (key = ""): boolean => served.includes(key) && !loaded.missing.includes(key);
  const keys = new Set([
    theme.backdropKey,
    theme.overlayKey,
    theme.cardfrontKey,
    ...Object.keys(assets),
    ...Object.values(entry.world.templates).flatMap(({ insetKey = "" }) => (LENT.has(insetKey) ? insetKey : [])),
    ...(borrowed?.keys() ?? []),
  ]);
  const load = async (key: string): Promise<[string, Picture | undefined]> => {
    const owner = borrowed?.get(key) ?? entry;
    const own = await decode((owner.isMod || LENT.has(key)) && (await loadModPicture(owner, key)));
    return [key, own ?? (await decode(standIn(theme, key)))];
  };
  const pictures = new Map(await Promise.all([...keys].filter((key) => !isToCome(key)).map(load)));
  return withDrawnInsets({ ...loaded, picture: (key = "") => loaded.picture(key) ?? pictures.get(key) }, isToCome);
}

/** Gives each card that has no picture, and none to come, one that is drawn. */
export function withDrawnInsets(loaded: Look, isToCome = (_key?: string): boolean => false): Look {
  const { world, picture: find } = loaded;
  const undrawn = new Map<string | undefined, string>();
  const templates = Object.entries(world.templates).map(([id, template]) => {
    if (isToCome(template.insetKey) || loaded.has(template.insetKey) || find(template.insetKey)) return [id, template];
    undrawn.set(drawnKey(id), id);
    return [id, { ...template, insetKey: drawnKey(id) }];
  });
  const insets = paintedOnce();
  return {
    ...loaded,
    world: { ...world, templates: Object.fromEntries(templates) },
    picture(key) {
      const templateId = undrawn.get(key);
      return templateId === undefined ? find(key) : insets(templateId, () => drawInset(loaded, templateId));
    },
  };
}
