import { add, hash, place, rgb, type Scene, smooth, times, type Vec } from "../../../engine";
import { MOONLIGHT, ROSE, VIOLET } from "../palette";
import { tower } from "../props/buildings";
import { moonlight } from "../props/dusk";
import { paving } from "../props/materials";
import { plaza } from "../props/plaza";
import { rings } from "../props/strokes";

function whirl(x: number, z: number): Vec {
  const radius = Math.hypot(x, z),
    turn = Math.atan2(z, x) / (2 * Math.PI) + Math.log(radius + 0.05) * 0.55;
  return add(
    rgb(0xc050ff, 2.6 * smooth(0.12, 0.38, radius) * smooth(3, 0.3, radius) * (0.03 + rings(turn, 0.25, 0.04))),
    rgb(MOONLIGHT),
    2 * smooth(0.04, 0, Math.abs(radius - 0.3)),
  );
}

/** The streets wind into a navel, and the district's towers bow in after them. */
export function districtRecall(): Scene {
  const spiral = times(4, (arm) =>
    times(11, (i) => {
      const radius = 0.62 + i * 0.19,
        angle = (arm / 4 + 0.125 - Math.log(radius + 0.05) * 0.55) * 2 * Math.PI,
        seed = arm * 11 + i;
      const at: Vec = [Math.cos(angle) * radius, 0, Math.sin(angle) * radius];
      if (at[2] < -0.5 && Math.abs(at[0]) < 1) return [];
      return place(
        { at, yaw: (-angle * 180) / Math.PI, roll: 58 - i * 4, size: 0.05 + i * 0.006 },
        tower(3, 6 + hash(seed) * 4, seed, 1 - i * 0.085),
      );
    }),
  );
  return plaza({
    accent: VIOLET,
    camera: { at: [0, 2, -4], aim: [0, 0.22, 0], fov: 24, roll: 6 },
    floor: paving(0.3, whirl),
    lights: [{ at: [0, 0.3, 0], color: rgb(ROSE, 0.7), size: 0.1, haze: 0.03 }, moonlight([0.3, 0.6, -1], 0.08)],
    parts: spiral,
  });
}
