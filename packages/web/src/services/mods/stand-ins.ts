import { Random, seedStream } from "@walkers-wake/engine";
import type { VisualTheme } from "@walkers-wake/worlds";

const [WIDTH, HEIGHT] = [1536, 1024];
const HORIZON = 600;

/** Only numbers and the theme's checked colours ever go into one. */
function svg(body: string, width = WIDTH, height = HEIGHT): string {
  const text = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${body}</svg>`;
  return `data:image/svg+xml,${encodeURIComponent(text)}`;
}

function glow(id: string, color: string, inner: number, outer: number): string {
  const stops = `<stop stop-color="${color}" stop-opacity="${inner}"/><stop offset="1" stop-color="${color}" stop-opacity="${outer}"/>`;
  return `<radialGradient id="${id}">${stops}</radialGradient>`;
}

function fill(paint: string): string {
  return `<rect width="100%" height="100%" fill="${paint}"/>`;
}

/** A row of roofs that opens in the middle, with a few lit windows. */
function skyline({ colors }: VisualTheme, random: Random, depth: number): string {
  const foot = HORIZON + depth * 60;
  let [roofs, windows] = ["", ""];
  for (let x = -random.below(60); x < WIDTH; ) {
    const width = 40 + depth * 25 + random.below(70);
    const aside = Math.abs(x + width / 2 - WIDTH / 2) / (WIDTH / 2);
    const height = Math.round((90 + random.below(160) + depth * 110) * Math.max(0, aside - depth * 0.17));
    roofs += `M${x} ${foot}v${-height}h${width}v${height}z`;
    for (let y = 20; y < height - 20; y += 26)
      if (random.below(4) === 0) windows += `M${x + 8 + random.below(width - 22)} ${foot - height + y}h6v10h-6z`;
    x += width;
  }
  const opacity = 0.45 + depth * 0.25;
  return `<path d="${roofs}" fill="${colors.night}" opacity="${opacity}"/><path d="${windows}" fill="${colors.danger}" opacity="${opacity * 0.7}"/>`;
}

/** A town at dusk, with the Door at the end of its road. */
function backdrop(theme: VisualTheme, random: Random): string {
  const { colors, intrusionHue, doorGlowTint } = theme;
  const middle = WIDTH / 2;
  return svg(
    [
      glow("sky", intrusionHue, 0.8, 0) + glow("door", doorGlowTint, 0.65, 0) + fill(colors.night),
      `<ellipse cx="${middle}" cy="${HORIZON}" rx="1300" ry="680" fill="url(#sky)"/>`,
      `<rect y="${HORIZON}" width="100%" height="100%" fill="${colors.night}" opacity=".72"/>`,
      ...[0, 1, 2].map((depth) => skyline(theme, random, depth)),
      `<path d="M${middle - 26} ${HORIZON + 20}h52l230 ${HEIGHT}h-512z" fill="${doorGlowTint}" opacity=".1"/>`,
      `<circle cx="${middle}" cy="${HORIZON - 40}" r="190" fill="url(#door)"/>`,
      `<rect x="${middle - 26}" y="${HORIZON - 96}" width="52" height="116" fill="${doorGlowTint}"/>`,
    ].join(""),
  );
}

/** Shards that reach in from every edge. */
function overlay({ intrusionHue }: VisualTheme, random: Random): string {
  const point = (turn: number, reach: number): string =>
    `${Math.round((WIDTH / 2) * (1 + reach * Math.cos(turn)))},${Math.round((HEIGHT / 2) * (1 + reach * Math.sin(turn)))}`;
  const shards = Array.from({ length: 90 }, (_, index) => {
    const turn = (index / 90) * 2 * Math.PI;
    const corners = [point(turn - 0.07, 1.5), point(turn + 0.07, 1.5), point(turn, 0.5 + random.below(45) / 100)];
    return `<polygon points="${corners.join(" ")}" fill="${intrusionHue}" opacity="${0.08 + random.below(20) / 100}"/>`;
  });
  return svg(glow("edge", intrusionHue, 0, 0.22) + fill("url(#edge)") + shards.join(""));
}

function cardfront({ colors, intrusionHue }: VisualTheme): string {
  const light = '<ellipse cx="230" cy="120" rx="420" ry="520" fill="url(#light)"/>';
  return svg(glow("light", intrusionHue, 0.3, 0) + fill(colors.night) + light, 459, 600);
}

/** The address of a picture in a theme's own colours, if `key` is one of its three. */
export function standIn(theme: VisualTheme, key: string): string | undefined {
  const random = new Random(seedStream(theme.worldId, "stand-in"));
  if (key === theme.backdropKey) return backdrop(theme, random);
  if (key === theme.overlayKey) return overlay(theme, random);
  return key === theme.cardfrontKey ? cardfront(theme) : undefined;
}
