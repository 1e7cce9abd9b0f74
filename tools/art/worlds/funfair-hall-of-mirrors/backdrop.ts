import {
  add,
  type Material,
  mix,
  type Parts,
  place,
  rgb,
  type Scene,
  smooth,
  stripe,
  stuff,
  times,
} from "../../recipe";
import { ACID, MAGENTA, MIRRORS, PLUM } from "./palette";
import { double } from "./props/double";
import { arch, frame, glass, mirrorOf, shatter, splinters } from "./props/glass";
import { floor } from "./props/stage";

const [WIDTH, HEIGHT] = [1.5, 3.3];

/** A pane that faces another: arch within arch, each with its bulbs, going down into the dark. */
const regress = (isBroken: boolean, seed: number): Material =>
  glass((x, y, light) => {
    const [u, v] = [x / (WIDTH / 2), y - 1.45];
    const top = HEIGHT - 1.45 - WIDTH / 2;
    // The size, as a share of the pane's, of the arch that passes through this point.
    let size = Math.max(Math.abs(u), v / -1.45, 0.02);
    for (let pass = 0; pass < 8 && v > top * size; pass++)
      size = (size + Math.hypot(x, v - top * size) / (WIDTH / 2)) / 2;
    const line = smooth(0.1, 0.03, stripe(Math.log(size) / 0.36, 1)) * size * smooth(0, 0.1, size - v / -1.45);
    const dots = smooth(0.055, 0.025, stripe((v - Math.abs(x)) / size, 0.27));
    const seen = add(
      mix(rgb(0x12030e), light, isBroken ? 1 : size * 0.8),
      mix(rgb(MAGENTA, 0.3), rgb(ACID, 1), dots),
      line,
    );
    return isBroken ? add(seen, rgb(0xffe8fa, 1.3), shatter(x - 0.2, y - 1 - (seed % 3) * 0.6, 0.009)) : seen;
  });

const ceiling: Material = ([x, , z]) => ({
  color: rgb(stripe(Math.atan2(x, 30 - z), 0.07) < 0.0175 ? MAGENTA : PLUM, 0.3),
});

function bay(side: number, row: number, isBroken: boolean): Parts {
  return place(
    { at: [side * 3.05, 0, 3.7 + row * 2.1], yaw: side * 52 },
    mirrorOf(arch(WIDTH, HEIGHT), regress(isBroken, row + side + 1), 0.27, 0.055),
    stuff(() => ({ color: rgb(PLUM, 0.5), gloss: 0.4 })).box("0 2.3 0.12", "2.3 4.6 0.1", 0),
    isBroken && row < 3
      ? place({ at: [0, 0, -0.3], size: 1.25, roll: (row - 1) * 3 }, double((row + side) % 2 !== 0))
      : [],
  );
}

/** The same hall serves the backdrop and, once `isBroken`, its intrusion overlay. */
export function mirrorsBackdrop(isBroken = false): Scene {
  return {
    palette: MIRRORS,
    camera: { at: [0, 1.45, -1.2], aim: [0, 1.6, 10], fov: 50 },
    ambient: { color: rgb(0xd060b0, 0.25), reach: 1 },
    fog: { depth: 20, color: ([x, y]) => mix(rgb(0x14030f), rgb(0x700c4c), smooth(0.45, 0, Math.hypot(x, y))) },
    lights: [
      ...[-1, 1].map((side) => ({
        at: [side * 2.1, 2.2, 3.4] as const,
        color: rgb(MAGENTA, isBroken ? 5 : 3),
        size: 0.3,
      })),
      { at: [0, 3.4, 7], color: rgb(0xffd8f0, 4), size: 0.3 },
    ],
    motes: [
      { count: isBroken ? 700 : 160, near: 2, far: 10, size: 0.004, streak: [0, 0.012, 0], glow: rgb(0xffc8f0, 0.7) },
    ],
    parts: [
      floor(),
      stuff(ceiling).box("0 4.7 15", "12 0.2 40", 0),
      times(8, (row) => [-1, 1].map((side) => bay(side, row, isBroken))),
      times(5, (i) => place({ at: [0, 0, 6.9 + i * 4.2] }, frame(arch(4.6, 4.5, 16), 0.05, 0.45))),
      isBroken
        ? [splinters(70, "0 0.2 2.3", "2.6 0.25 0.5", 0.42), splinters(60, "0 3.1 2.6", "2.8 0.35 0.5", 0.42)]
        : [],
    ],
  };
}
