import {
  box,
  clouds,
  type Material,
  mix,
  type Parts,
  paint,
  place,
  type Recipe,
  recipe,
  rgb,
  type Scene,
  smooth,
  stripe,
  stuff,
  times,
} from "../../../recipe";
import { MAGENTA, MIRRORS, PLUM } from "../palette";
import { arch, bulb, frame } from "./glass";

/** Waxed harlequin tiles. */
const tiles: Material = ([x, , z]) => {
  const isPale = (Math.floor((x + z) / 0.8) + Math.floor((x - z) / 0.8)) % 2 === 0;
  return { color: rgb(isPale ? 0x8a5a7c : 0x180812, 0.25 + 0.6 * clouds(x * 2, z * 2)), gloss: 0.85 };
};

export const floor = (): Parts => paint(tiles, box([0, -0.5, 20], [60, 1, 80]));

const canvas: Material = ([x, y]) => ({
  color: rgb(0x140410),
  glow: rgb(
    stripe(x, 1.1) < 0.275 ? MAGENTA : PLUM,
    (0.05 + 0.2 * clouds(x * 5, y * 0.4)) * smooth(4.5, 0, Math.abs(x)),
  ),
});

const SETS = {
  /** Where the hazards are: arches, going back into the dark. */
  hall: (): Parts =>
    times(6, (i) =>
      place(
        { at: [(i % 2 ? 1 : -1) * (3 + (i >> 1) * 0.1), 0, 4 + (i >> 1) * 3.5], yaw: i % 2 ? 40 : -40 },
        frame(arch(1.5, 2.7, 6), 0.05, 0.42),
      ),
    ),
  /** Where the prizes are: striped canvas under a string of bulbs. */
  tent: (): Parts => [
    stuff(canvas).box("0 3 5", "16 9 0.1", 0),
    bulb.ball(
      times(15, (i) => [i * 0.6 - 4.2, 1.45 + ((i - 7) / 7) ** 2 * 1.2, 4.6]),
      0.045,
    ),
  ],
};

/** A recipe on this world's own floor, in its own air. */
export function inFunfair(set: keyof typeof SETS, subject: Omit<Recipe, "stage" | "accent">): () => Scene {
  return () => {
    const scene = recipe({ stage: "air", accent: MAGENTA, ...subject })();
    const color: Scene["fog"]["color"] = ([x, y]) =>
      mix(rgb(0x12030e), rgb(0x78104f), smooth(0.42, 0, Math.hypot(x, y + 0.04)));
    return { ...scene, palette: MIRRORS, fog: { depth: 19, color }, parts: [scene.parts, floor(), SETS[set]()] };
  };
}
