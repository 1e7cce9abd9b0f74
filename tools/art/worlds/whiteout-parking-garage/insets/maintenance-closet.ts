import {
  ball,
  box,
  cutout,
  disc,
  glowing,
  limb,
  matte,
  paint,
  place,
  profile,
  random,
  rgb,
  type Scene,
  times,
} from "../../../engine";
import { doorFrame, doorLeaf, piercedWall } from "../../../props/doorway";
import { iron } from "../../../props/materials";
import { ICE, SODIUM } from "../palette";
import { column, garageHall } from "../props/garage";
import { drift, worn } from "../props/winter";

/** The one warm room: a door open on shelves of supplies. */
export function maintenanceCloset(): Scene {
  const next = random(12);
  const labels = [0xc8281a, 0x2f6a9e, 0xe8e0d0, 0xd9a52e, 0x3d7a4a];
  const shelves = [0.62, 1.08, 1.52].map((y, row) => [
    paint(iron, box([0.1, y, 0.85], [1.7, 0.04, 0.36])),
    times(6, (i) => {
      const [x, tall] = [i * 0.26 - 0.55, next(0.15, 0.29)];
      const body = box([x, y + tall / 2, 0.8], [next(0.11, 0.21), tall, 0.16], 0.025);
      return paint(
        matte(rgb(labels[(i * 2 + row) % 5], 0.6)),
        body,
        box([x, y + tall, 0.8], [0.05, i % 2 ? 0.12 : 0.04, 0.05]),
      );
    }),
  ]);
  return garageHall(0.35, {
    camera: { at: [0.5, 1.1, -4.3], aim: [0.05, 1.08, 0], fov: 30, roll: 2 },
    lights: [
      { at: [0.05, 1.76, 0.25], color: rgb(SODIUM, 2.6), size: 0.03, haze: 0.008 },
      { at: [-2.4, 2.4, -1.4], color: rgb(ICE, 4), size: 0.2 },
      { at: [2.2, 1.8, -1.4], color: rgb(ICE, 2), size: 0.2 },
      { at: [0.1, 1, 0.1], color: rgb(SODIUM, 0.9), size: 0.1 },
    ],
    parts: [
      piercedWall(column, 1.4, 2.1),
      doorFrame(iron, 1.4, 2.1, 0.06),
      paint(matte(rgb(0xb8ac90)), box([0, 1.5, 1.1], [3, 3, 0.1])),
      paint(glowing(rgb(0xffd9a0, 14)), ball([0.05, 1.89, 0.25], 0.05)),
      paint(iron, limb([0.05, 1.95, 0.25], [0.05, 2.4, 0.25], 0.012)),
      shelves,
      place(
        { at: [-0.22, 0, 0.35] },
        paint(
          matte(rgb(0x2f6a9e), 0.3),
          cutout(profile("-0.15 0, 0.15 0, 0.21 0.42, -0.21 0.42"), 0.28, 0.02),
          box([0, 0.43, 0], [0.5, 0.04, 0.36], 0.015),
        ),
      ),
      paint(iron, limb([-0.2, 0.4, 0.35], [-0.6, 1.65, 0.4], 0.018)),
      place({ at: [-0.72, 0, -0.05], yaw: 138 }, doorLeaf(matte(rgb(0x3d6078), 0.3))),
      place(
        { at: [1.2, 0.04, -0.3], roll: 11 },
        paint(matte(rgb(0xc89a5c)), limb([0, 0.3, 0], [0, 1.75, 0], 0.022)),
        paint(
          worn(0xe03a1c),
          cutout(profile("-0.2 0, 0.2 0, 0.19 0.4, 0.05 0.5, -0.05 0.5, -0.19 0.4"), 0.02, 0.01),
          disc([0, 1.8, 0], 0.085, 0.04, 0.055),
        ),
      ),
      drift([1.9, 0, -0.2], [0.8, 0.35, 0.5]),
    ],
  });
}
