import {
  box,
  clouds,
  glowing,
  limb,
  type Material,
  matte,
  mix,
  paint,
  place,
  random,
  rgb,
  type Scene,
  smooth,
  stripe,
  times,
} from "../../engine";
import { numeral } from "../../props/numeral";
import { gunmetal } from "../../recipe";
import { DUSK, ICE, WHITEOUT } from "./palette";
import { car } from "./props/car";
import { column, concrete, deck, sodiumLamp } from "./props/garage";
import { blackIce, drift, icicles, snow } from "./props/winter";

/** The same set serves the backdrop and, with `frozen`, its intrusion overlay. */
export function whiteoutBackdrop(frozen = false): Scene {
  const next = random(4),
    snowy = frozen ? 1 : 0;
  const bays = times(6, (i) => 5.5 + i * 5.4);
  const stalls = deck(
    frozen ? 1 : 0.08,
    (x, z) => (Math.abs(x) > 3.3 && stripe(z - 5.5, 2.7) < 0.06) || (Math.abs(x) < 0.06 && stripe(z, 3) < 0.8),
  );
  const puddle = blackIce(1.3);
  const floor: Material = (p, n) => {
    const edge = Math.hypot((p[0] - 1.5) / 1.5, (p[2] - 3.7) / 1.2) + clouds(p[0] * 1.2, p[2] * 1.2) * 0.9;
    const dry = stalls(p, n);
    const surface = edge < 1.3 ? puddle(p, n) : dry,
      rime = smooth(0.2, 0, Math.abs(edge - 1.3)) * clouds(p[0] * 14, p[2] * 14);
    return {
      ...surface,
      color: mix(surface.color, rgb(ICE), rime),
      glow: edge < 1.3 ? rgb(0x6fa5cf, 0.1 * edge + rime * 0.2) : undefined,
    };
  };
  const lamps = [sodiumLamp([3.3, 2.6, 6.9], 19), sodiumLamp([3.2, 2.75, 19], 16)];
  const dusk = [rgb(0x1c3149), rgb(frozen ? 0xd5efff : 0x8fbbdc, 1.1)];
  return {
    palette: WHITEOUT,
    camera: { at: [-0.5, 1.4, -1.2], aim: [0.5, 1.1, 10], fov: 50 },
    ambient: { color: rgb(DUSK, frozen ? 0.9 : 0.3), reach: 1.6 },
    fog: {
      depth: frozen ? 19 : 42,
      color: ([x, y]) => mix(dusk[0], dusk[1], smooth(0.55, -0.45, x) * smooth(0.5, 0, Math.abs(y))),
    },
    sky: ([x, y]) => mix(rgb(0x6f9cc4), rgb(0xd2ecff, 1.5), smooth(0.5, -0.5, x + y)),
    lights: [
      ...lamps.map((lamp) => lamp.light),
      {
        at: [-62, 15, 44],
        color: rgb(0xa5d2ff, frozen ? 1.6 : 2.6),
        size: 0.8,
        sun: true,
        haze: frozen ? 0.012 : 0.005,
      },
      { at: [3.2, 0.5, 3.4], color: rgb(0xffa245, 0.55), size: 0.4 },
      { at: [-5, 0.6, 3], color: rgb(0x8fc4f0, 4), size: 0.4 },
    ],
    motes: [
      frozen
        ? { count: 34000, near: 1.2, far: 11, size: 0.0027, streak: [0.055, -0.018, 0], glow: rgb(ICE, 0.5) }
        : { count: 1400, near: 2, far: 18, size: 0.005, streak: [0.04, -0.02, 0], glow: rgb(ICE, 0.05) },
    ],
    parts: [
      paint(floor, box([5, -0.5, 15], [28, 1, 44])),
      paint(
        concrete,
        box([5, 3.35, 14], [28, 0.5, 42]),
        box([-9, 0.5, 15], [0.3, 1, 44]),
        box([5, 0.5, 36], [28, 1, 0.3]),
        box([8.2, 1.5, 15], [0.3, 4, 44]),
      ),
      bays.map((z) => [
        paint(
          concrete,
          box([5, 2.9, z], [28, 0.5, 0.5]),
          ...[1.35, 2.7, 4.05].map((back) => box([5, 3.02, z - back], [28, 0.3, 0.16])),
        ),
        paint(column, ...[-9, -3.7, 3.9].map((x) => box([x, 1.5, z], [0.66, 3, 0.66]))),
        paint(
          z > 24 || z < 6 ? matte(rgb(0x9aa7b0)) : glowing(rgb(0xcdeeff, 2.5)),
          box([-1.2, 2.6, z + 0.2], [1.3, 0.04, 0.1]),
        ),
      ]),
      paint(
        matte(rgb(0x7a2a1e), 0.4),
        limb([1.1, 2.56, -1], [1.1, 2.56, 35], 0.04),
        limb([1.32, 2.58, -1], [1.32, 2.58, 35], 0.022),
        ...times(14, (i) => box([1.2, 2.8, 2 + i * 1.8], [0.02, 0.6, 0.02])),
      ),
      paint(gunmetal, limb([-9, 1.3, 0], [-9, 1.3, 36], 0.03), limb([-9, 1.3, 36], [13, 1.3, 36], 0.03)),
      place({ at: [3.9, 1.8, 5.16], size: 0.5 }, numeral(6, snow)),
      place({ at: [-3.7, 1.8, 5.16], size: 0.5 }, numeral(6, snow)),
      lamps.map((lamp) => lamp.parts),
      place({ at: [4.5, 0, 7.6], yaw: 4 }, car(0x6f6f68, { snowy })),
      place({ at: [5.6, 0, 12.6], yaw: 178 }, car(0x2f4a5e, { snowy })),
      place({ at: [5.2, 0, 20.4] }, car(0x6b2a22, { snowy })),
      place({ at: [-5, 0, 9.2], yaw: 176 }, car(0x2a3642, { snowy: snowy + 0.3 })),
      place({ at: [-5.4, 0, 18], yaw: 0 }, car(0x55606a, { snowy: snowy + 0.3 })),
      place({ at: [-5.6, 0, 25.7], yaw: 180 }, car(0x23303d, { snowy })),
      times(26, (i) =>
        paint(matte(rgb(0x1a2636)), box([-62 + i * 3.4, -8, next(50, 62)], [next(2, 4), next(17, 29), 4])),
      ).slice(8),
      frozen
        ? [
            bays
              .slice(0, 3)
              .map((z, i) => [
                icicles([-8, 2.67, z - 0.18], [8, 2.67, z - 0.18], 230 - i * 50, 0.8),
                drift([-4, 0, z - 0.2], [2.2, 0.55, 1.1]),
                drift([4.3, 0, z], [1.8, 0.42, 1.1]),
              ]),
            icicles([-4, 2.89, 2.8], [4, 2.89, 2.8], 330, 0.85),
            icicles([1.1, 2.54, 1.5], [1.1, 2.54, 5], 50, 0.4),
            drift([-2.6, -0.05, 2.9], [1.8, 0.35, 0.8]),
            drift([3.3, -0.05, 2.3], [1.6, 0.3, 0.6]),
          ]
        : [],
    ],
  };
}
