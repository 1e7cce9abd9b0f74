import {
  add,
  box,
  carve,
  clouds,
  cracks,
  limb,
  type Material,
  outline,
  type Parts,
  paint,
  ramp,
  rgb,
  roughen,
  scale,
  smooth,
  type Vec,
} from "../../engine";
import { TEAR } from "./palette";

const SOLE = outline("-0.1 -0.06, 0.1 -0.08, 0.15 0.16, 0.11 0.36, 0.01 0.47, -0.09 0.36, -0.14 0.14");
const HEEL = outline("-0.09 -0.22, 0.09 -0.22, 0.09 -0.38, 0 -0.44, -0.09 -0.38");

/** The distance to the edge of a shoe print one unit long, with its toe toward +Y. */
export const shoePrint = (x: number, y: number): number => Math.min(SOLE(x, y), HEEL(x, y)) - 0.035;

/** Broken paving, and light that leaks from the prints that `print` gives the distance to. `grain` is slabs in a metre. */
export const trodden =
  (print: (x: number, z: number) => number, grain: number): Material =>
  ([x, , z]) => {
    const [u, v] = [x * grain, z * grain];
    const wear = clouds(u * 3, v * 3);
    const edge = print(x, z) + (wear - 0.5) * 0.04;
    const seam = smooth(0.05, 0, cracks(u + wear * 0.25, v));
    const leak = rgb(0xff5070, seam * 2.2 * smooth(0.5, 0, edge) ** 2 + 0.2 * smooth(0.12, 0, edge));
    return {
      color: rgb(0x342c34, (0.3 + wear) * (1 - seam)),
      glow: add(leak, rgb(TEAR, 0.2 + 2 * wear), smooth(0.005, -0.025, edge)),
      gloss: (1 - seam) * (0.04 + 0.45 * smooth(0.55, 0.42, clouds(u * 0.5, v * 0.7))),
    };
  };

export const rubble: Material = ([x, y, z]) => ({ color: rgb(0x504a54, 0.15 + 1.2 * clouds(x * 5, y * 5, z * 5)) });

/** A piece of ground torn out by its roots, 2 m across, with its top on the origin. */
export const clod = (): Parts =>
  paint(
    rubble,
    carve(roughen(limb([0, 0, 0], [0.15, -1.4, 0], 0.95, 0.02), 0.8, [2.6, 1.6, 2.6]), box([0, 2, 0], [5, 4, 5])),
  );

/** Cloud that is wound round a bright eye, `height` above the horizon straight ahead. */
export const maelstrom =
  (height: number, gain = 1) =>
  ([x, y]: Vec): Vec => {
    const out = Math.hypot(x * 0.8, y - height);
    const turn = Math.atan2(y - height, x) + out * 7;
    const bands = clouds(Math.cos(turn) * 1.7 + 5, Math.sin(turn) * 1.7 + 5, out * 13, 5);
    const tones = [rgb(0x140812), rgb(0x34101f), rgb(0x70202f), rgb(0xb85450), rgb(0xffcca8, 1.2)];
    return scale(
      ramp(tones, 1 - out * 1.45 + (bands - 0.5) * 1.2 * smooth(0, 0.12, out) + 0.42 * smooth(0.2, 0, y)),
      gain,
    );
  };
