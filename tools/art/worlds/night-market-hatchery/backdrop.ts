import {
  box,
  hash,
  type Material,
  mix,
  type Parts,
  paint,
  place,
  random,
  rgb,
  type Scene,
  smooth,
  stripe,
  times,
} from "../../engine";
import { lamp } from "../../recipe";
import { AMBER, HATCHERY, JADE, LANTERN } from "./palette";
import { candled, EGG, shell, splitting } from "./props/egg";
import { lantern, lanternString, stall } from "./props/market";
import { street } from "./props/materials";
import { steam } from "./props/steam";

const tenement: Material = ([x, y, z]) => {
  const isWindow = y > 3.4 && stripe(y, 1.7) < 0.4 && stripe(z, 1.5) < 0.32;
  const isLit = isWindow && hash(Math.round(y / 1.7), Math.round(z / 1.5), Math.sign(x)) < 0.3;
  return { color: rgb(0x2a3632, isWindow ? 0.2 : 0.7), glow: isLit ? rgb(AMBER, 0.22) : undefined };
};

/** Eggs heaped along both kerbs and across the near paving, larger than any that were sold. */
function clutch(): Parts {
  const next = random(11);
  return times(70, (i) => {
    const isNear = i < 26;
    const x = isNear ? next(-2.3, 2.3) : (i % 2 ? 1 : -1) * next(1.7, 2.7);
    const size = isNear ? next(0.2, 0.34) + Math.abs(x) ** 2 * 0.1 : next(0.4, 1);
    const surface = i % 3 === 0 ? splitting(shell(0x6a5a44), AMBER, 4) : candled(next(0.35, 0.9), i % 3 === 1);
    return place(
      { at: [x, -0.04, isNear ? next(1.7, 2.5) : next(2.6, 7)], size, roll: next(-22, 22) },
      paint(surface, EGG),
    );
  });
}

/** The same lane serves the backdrop and, with `hatching`, its intrusion overlay. */
export function hatcheryBackdrop(hatching = false): Scene {
  const rows = times(7, (i) => 4.4 + i * 3.1);
  const dyes = [0xc02416, 0xd88a20, 0x1f7a5c];
  return {
    palette: HATCHERY,
    camera: { at: [0, 1.5, -1.2], aim: [0.1, 1.6, 10], fov: 50 },
    ambient: { color: rgb(JADE, 0.36), reach: 1.2 },
    fog: { depth: 24, color: ([x, y]) => mix(rgb(0x081a19), rgb(0x2c6656), smooth(0.6, 0, Math.hypot(x, y * 1.3))) },
    lights: [
      ...rows.slice(0, 3).flatMap((z) =>
        [-1, 1].map((side) => ({
          ...lamp([side * 2.9, 1.85, z + side * 0.4 - 0.3], AMBER, 2.1),
          size: 0.06,
          haze: 0.005,
        })),
      ),
      ...[-1, 1].map((side) => ({ ...lamp([side * 2.1, 2.7, 3], LANTERN, hatching ? 4 : 2.4), size: 0.06 })),
      { at: [-3, 16, 40], color: rgb(0x8ff0cc, 0.3), size: 1, sun: true },
      ...steam([-2.5, 0.9, 5.6], 0.4, 2),
      ...steam([2.6, 0.9, 6.6], 0.5, 3),
    ],
    motes: [
      { count: hatching ? 900 : 220, near: 2, far: 12, size: 0.005, streak: [0.008, 0.03, 0], glow: rgb(AMBER, 0.7) },
    ],
    parts: [
      paint(street, box([0, -0.5, 25], [30, 1, 60])),
      paint(
        tenement,
        ...times(12, (i) => box([(i % 2 ? 1 : -1) * 7.2, 0, 3 + (i >> 1) * 7], [5, 13 + hash(i) * 12, 6.6])),
      ),
      rows.map((z, i) =>
        [-1, 1].map((side) =>
          place({ at: [side * 3.3, 0, z + side * 0.4], yaw: side * 58 }, stall(dyes[(i + side + 1) % 3])),
        ),
      ),
      times(6, (i) =>
        lanternString(
          [-4.7, 4.3 + (i % 2) * 0.4, 4.6 + i * 3.6],
          [4.7, 4.6 - (i % 2) * 0.4, 5.6 + i * 3.6],
          11 + i,
          0.36,
          hatching,
        ),
      ),
      place({ at: [-2.1, 2.95, 2.4], size: 0.6 }, lantern(LANTERN, 1.6)),
      place({ at: [2.3, 3.05, 2.6], size: 0.55 }, lantern(AMBER, 1.4)),
      hatching ? clutch() : [],
    ],
  };
}
