import {
  ball,
  chain,
  cutout,
  glowing,
  limb,
  type Material,
  matte,
  type Parts,
  paint,
  place,
  profile,
  rgb,
  route,
  type Scene,
  smooth,
  stripe,
  type Vec,
} from "../../../engine";
import { survivor } from "../../../props/survivor";
import { BONE, EMERALD, LAMPLIGHT } from "../palette";
import { paving } from "../props/materials";
import { plaza } from "../props/plaza";
import { rings } from "../props/strokes";

const rod: Material = ([, y]) => ({ color: stripe(y, 0.3) < 0.075 ? rgb(0xe02868) : BONE });

const flag = (): Parts => [
  paint(rod, limb([0, 0, 0], [0, 1.05, 0], 0.025)),
  paint(glowing(rgb(0xff7a3c, 0.9)), cutout(profile("0 1.05, 0.32 0.93, 0 0.82"), 0.01)),
];

/** Two surveyors plant flags around a heartbeat in the pavement. */
export function surveyorsMarkAPulse(): Scene {
  const beat = (x: number, z: number): Vec =>
    rgb(EMERALD, (0.08 + 2 * rings(Math.hypot(x, z), 0.4, 0.05)) * smooth(1.9, 0, Math.hypot(x, z)));
  const surveyor = [
    survivor(
      {
        hip: [0, 0.9, 0],
        neck: [0.1, 1.46, 0],
        arms: ["0.3 1.15 -0.2, 0.58 1.2 0", "0.3 1.1 0.2, 0.58 1 0"],
        legs: ["0.22 0.5 -0.1, 0.24 0.08 -0.1, 0.4 0.04 -0.1", "-0.1 0.5 0.1, -0.28 0.08 0.1, -0.14 0.04 0.1"],
        scarf: "0.05 1.3 -0.15",
      },
      LAMPLIGHT,
    ),
    paint(matte(BONE), ball([0.16, 1.69, 0], [0.12, 0.09, 0.12]), ball([0.16, 1.66, 0], [0.2, 0.02, 0.2])),
    place({ at: [0.6, 0, 0], size: 1.8 }, flag()),
  ];
  return plaza({
    accent: 0x5fb8d8,
    camera: { at: [0, 0.95, -5], aim: [0, 0.72, 0], fov: 28 },
    floor: paving(0.5, beat),
    lights: [{ at: [0, 0.4, 0], color: rgb(EMERALD, 0.9), size: 0.2, haze: 0.012 }],
    parts: [
      paint(
        glowing(rgb(EMERALD, 2.2)),
        ...chain(
          route(
            "-1.05 0.6 0, -0.55 0.6 0, -0.44 0.75 0, -0.33 0.6 0, -0.2 0.45 0, -0.04 1.28 0, 0.14 0.15 0, 0.28 0.6 0, 0.42 0.6 0, 0.54 0.8 0, 0.66 0.6 0, 1.05 0.6 0",
          ),
          0.026,
        ),
      ),
      place({ at: [-1.55, 0, 0], size: 0.72 }, surveyor),
      place({ at: [1.55, 0, 0.1], size: 0.72, yaw: 180 }, surveyor),
      route("-0.8 0 -0.9, 0.75 0 -0.95").map((at) => place({ at, size: 0.36 }, flag())),
    ],
  });
}
