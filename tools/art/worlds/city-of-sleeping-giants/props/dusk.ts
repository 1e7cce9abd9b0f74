import {
  add,
  clouds,
  dot,
  type Light,
  mix,
  ramp,
  rgb,
  type Scene,
  scale,
  smooth,
  unit,
  type Vec,
} from "../../../engine";
import { GIANTS, MOONLIGHT } from "../palette";

interface Evening {
  /** The direction of the moon. Without one the sky only glows, straight ahead. */
  moon?: Vec;
  /** The colour of the horizon. */
  horizon?: number;
  /** How far one can see. */
  depth: number;
  mist?: number;
}

/** The palette, sky and fog of a violet evening. */
export function dusk({ moon, horizon = 0x6fcbe4, depth, mist }: Evening): Pick<Scene, "palette" | "fog" | "sky"> {
  const toward = unit(moon ?? [0, 0, 1]),
    blush = rgb(0xffb9d8, moon ? 1 : 0.05);
  const stops = [rgb(horizon), mix(rgb(horizon, 0.5), rgb(0x7a68cc), 0.7), rgb(0x503aa0), rgb(0x2c1f68), rgb(0x151040)];
  const nearness = (d: Vec): number => Math.max(0, dot(d, toward));
  const haze = (d: Vec): Vec =>
    add(
      scale(ramp(stops, d[1] * 2.6), (0.35 + 0.65 * nearness(d) ** 8) * (0.12 + 0.88 * smooth(-0.16, 0.02, d[1]))),
      blush,
      0.3 * nearness(d) ** 90,
    );
  return {
    palette: GIANTS,
    fog: { color: haze, depth, height: mist },
    sky(d: Vec): Vec {
      const up = Math.abs(d[1]) + 0.25,
        bank = smooth(0.5, 0.62, clouds((d[0] * 1.6) / up, 4.5 / up, 2, 5));
      const face = moon ? smooth(0.9976, 0.9977, nearness(d)) : 0;
      const clear = add(
        haze(d),
        rgb(MOONLIGHT),
        face && face * (0.3 + 0.6 * smooth(0.35, 0.6, clouds(d[0] * 30, d[1] * 30))),
      );
      return mix(clear, add(scale(haze(d), 0.6), blush, 0.2 * nearness(d) ** 14), bank * 0.7);
    },
  };
}

/** Light from the direction `at`, the same everywhere. */
export const moonlight = (at: Vec, gain: number, color = MOONLIGHT): Light => ({
  at: scale(unit(at), 1500),
  color: rgb(color, gain),
  size: 50,
  sun: true,
});
