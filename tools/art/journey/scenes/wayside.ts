import {
  box,
  clouds,
  length,
  type Material,
  mix,
  noise,
  type Parts,
  paint,
  place,
  random,
  rgb,
  type Spot,
  scale,
  smooth,
  spot,
  sub,
  times,
} from "../../engine";
import { cloth, DOORLIGHT, lifeSize, NEUTRAL, neon } from "../../recipe";
import { starlit } from "../road/between";

export const LAMPLIGHT = 0xffc078;

export interface Wayside {
  /** The colour of the horizon. */
  dusk: number;
  ground: Material;
  /** The camera, in metres. */
  view: { at: Spot; aim: Spot };
  /** The colour of what drifts. */
  dust?: number;
}

export const turf: Material = ([x, , z]) => ({
  color: rgb(0x48583c, 0.1 + 1.3 * clouds(x * 2, z * 2) * noise(x * 30, z * 9)),
});

/** Tufts of long grass, up to `reach` from the origin. */
export function grass(reach: number, hex = 0x607044): Parts {
  const next = random(5);
  const blades = cloth(hex);
  return times(150, () =>
    place(
      { at: [next(-1.4, 1.4) * reach, 0, next(-reach, reach)], size: next(0.1, 0.32) },
      times(4, (i) =>
        blades.rod(
          [
            [i * 0.1, 0, 0],
            [(i - 1.3) * 0.35, next(0.6, 1.2), 0],
          ],
          0.035,
          0.005,
        ),
      ),
    ),
  );
}

/** Somewhere off the road between worlds: one lit thing under a wide dusk, with doorways a long way off. */
export const wayside = lifeSize(({ dusk, ground, view, dust = LAMPLIGHT }: Wayside) => {
  const far = length(sub(spot(view.aim), spot(view.at)));
  const stars = starlit(0.5);
  const horizon = rgb(dusk, 0.62);
  return {
    palette: NEUTRAL.map((stop, i) => mix(stop, scale(rgb(dusk), stop[1] * 2.4), i < 4 ? 0.35 : 0)),
    view: { ...view, fov: 32 },
    lampSize: 0.07,
    ambient: { color: mix(rgb(0x6a7ca8, 0.3), rgb(dusk, 0.3), 0.3), reach: 0.6 },
    fog: { depth: 30 + far * 3, color: () => scale(horizon, 0.7) },
    sky: (d) =>
      mix(stars(d), horizon, smooth(0.3, -0.03, d[1] + (clouds(d[0] * 5, d[1] * 32, 0, 5) - 0.5) * 0.42) ** 2),
    lights: [{ at: [40, 35, 60], color: mix(rgb(dusk, 0.6), rgb(0xb0c8ff, 0.6), 0.5), size: 3, sun: true }],
    motes: [
      {
        count: 130,
        near: far * 0.4,
        far: far * 1.4,
        size: far * 0.0009,
        streak: [far * 0.002, far * 0.002, 0],
        glow: rgb(dust, 0.25),
      },
    ],
    parts: [
      paint(ground, box([0, -0.5, 0], [900, 1, 900])),
      neon(DOORLIGHT, 5).box("-21 0.75 60, 17 0.75 52, 31 0.75 75", "0.7 1.5 0.1"),
    ],
  };
});
