import { glowing, limb, paint, random, rgb, type Scene, times, type Vec } from "../../engine";
import { debris } from "../../props/debris";
import { survivor } from "../../props/survivor";
import { halo, nowhere } from "../stage";

const ROSE = 0xff8fb4;

/** The player rises from one knee inside a turning wind. */
export function secondWind(): Scene {
  const next = random(9);
  const gusts = times(13, (gust) => {
    const [start, radius, width] = [gust * 2.4, next(0.72, 1.2), next(0.008, 0.026)];
    const at = (t: number): Vec => {
      const r = radius * (0.85 + t * 0.3);
      return [Math.cos(start + t * 2.2) * r * 1.15, 0.8 + Math.sin(start + t * 2.2) * r * 0.72, 0.6];
    };
    const thickness = (t: number): number => 0.001 + width * Math.sin(t * t * Math.PI);
    return times(18, (i) => limb(at(i / 18), at((i + 1) / 18), thickness(i / 18), thickness((i + 1) / 18)));
  });
  return nowhere(ROSE, {
    camera: { at: [0, 0.45, -3.4], aim: [0, 0.72, 0], fov: 30 },
    fog: halo(rgb(ROSE, 0.9), [0, 0.07], 0.42),
    lights: [{ at: [0.3, 1.5, 1.4], color: rgb(ROSE, 7), size: 0.2 }],
    parts: [
      paint(glowing(rgb(0xffc4d8, 1.6)), ...gusts.flat()),
      survivor(
        {
          hip: [-0.1, 0.5, 0],
          neck: [0, 1.06, 0],
          arms: ["0.14 0.76 -0.2, 0.33 0.62 -0.14", "0.26 0.9 0.2, 0.4 1.14 0.2"],
          legs: ["0.35 0.52 -0.1, 0.33 0.08 -0.1, 0.49 0.04 -0.1", "-0.2 0.09 0.1, -0.6 0.16 0.1, -0.62 0.03 0.1"],
          scarf: "-0.2 1.16 0, -0.4 1.12 0, -0.56 1.22 0, -0.74 1.2 0",
        },
        ROSE,
      ),
      debris(glowing(rgb(ROSE, 0.8)), 44, [0, 0.9, 0.8], [2.2, 1.1, 0.3], 0.07),
    ],
  });
}
