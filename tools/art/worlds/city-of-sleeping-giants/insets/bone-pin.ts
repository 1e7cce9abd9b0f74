import { chain, disc, glowing, noise, paint, place, rgb, type Scene, smooth, times, type Vec } from "../../../engine";
import { EMERALD, MOONLIGHT, VIOLET } from "../palette";
import { boneSpike } from "../props/bone";
import { paving } from "../props/materials";
import { plaza } from "../props/plaza";

const seam = (x: number): number => 0.18 * Math.sin(x * 2) + 0.2 * noise(x * 5, 1) - 0.1;

/** A bone needle stitches a split in the street with emerald thread. */
export function bonePin(): Scene {
  const split = (x: number, z: number): Vec =>
    rgb(VIOLET, 2.2 * smooth(0.06 + 0.3 * smooth(-0.3, 2, x), 0.01, Math.abs(z - seam(x))));
  const stitches = times(4, (i) => {
    const x = -1.7 + i * 0.4,
      z = seam(x);
    return [-1, 1].flatMap((side) =>
      chain(
        [
          [x - 0.12 * side, 0, z - 0.26],
          [x, 0.07, z],
          [x + 0.12 * side, 0, z + 0.26],
        ],
        0.018,
      ),
    );
  });
  const thread = times(30, (i): Vec => {
    const t = i / 29,
      slack = Math.sin(t * Math.PI);
    return [0.7 - t * 1.15 - slack * 0.55, 0.82 * (1 - t) + slack * 0.55 + Math.sin(t * 9) * 0.07, 0];
  });
  const coils = times(4, (i) =>
    place({ at: [0, 1.35 + i * 0.08, 0], pitch: 80 }, paint(glowing(rgb(EMERALD, 0.8)), disc([0, 0, 0], 0.15, 0.035))),
  );
  return plaza({
    accent: 0x4f8fd0,
    camera: { at: [0, 1.7, -4.2], aim: [0, 0.62, 0], fov: 27 },
    floor: paving(0.6, split),
    lights: [
      { at: [-0.1, 0.25, -0.3], color: rgb(EMERALD, 0.4), size: 0.1, haze: 0.06 },
      { at: [0, 2, -1.5], color: rgb(MOONLIGHT, 1), size: 0.2 },
    ],
    parts: [
      place({ at: [-0.25, -0.08, 0], roll: -48, size: 0.88 }, boneSpike(), coils),
      paint(glowing(rgb(EMERALD, 1.1)), ...stitches.flat(), ...chain(thread, 0.014)),
    ],
  });
}
