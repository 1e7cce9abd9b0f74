import {
  ball,
  box,
  chain,
  cutout,
  disc,
  hash,
  limb,
  matte,
  type Parts,
  paint,
  place,
  profile,
  rgb,
  roughen,
  route,
  type Scene,
  times,
} from "../../../engine";
import { iron } from "../../../props/materials";
import { LAMP } from "../palette";
import { perched } from "../props/magpie";
import { chrome, faded } from "../props/materials";
import { walkway } from "../props/stage";

export function housekeeping(): Scene {
  const towels = (x: number, y: number, count: number, hex: number): Parts =>
    paint(
      faded(hex, 30, 0),
      ...times(count, (i) =>
        box([x + (hash(i, count) - 0.5) * 0.04, y + 0.04 + i * 0.075, 0], [0.36, 0.075, 0.36], 0.034),
      ),
    );
  return walkway(
    [
      place(
        { at: [-0.25, 0, -0.8], yaw: 12 },
        paint(
          chrome,
          ...[0.16, 0.48, 0.8].map((y) => box([0, y, 0], [0.9, 0.03, 0.46], 0.012)),
          ...[-0.44, 0.44].flatMap((x) => [-0.22, 0.22].map((z) => limb([x, 0.1, z], [x, 0.86, z], 0.014))),
          ...chain(route("-0.44 0.86 -0.22, -0.6 0.98 -0.22, -0.6 0.98 0.22"), 0.014),
        ),
        paint(iron, ...[-0.38, 0.38].map((x) => disc([x, 0.07, -0.2], 0.075, 0.05))),
        towels(-0.2, 0.49, 3, 0xf4ece0),
        towels(0.21, 0.49, 2, 0xf08878),
        towels(-0.2, 0.17, 2, 0x48b8b0),
        towels(0.21, 0.17, 3, 0xf4ece0),
        towels(-0.12, 0.81, 1, 0xf4ece0),
        paint(faded(0xe0b040, 9), roughen(box([0.62, 0.52, 0], [0.3, 0.6, 0.4], 0.1), 0.04, [16, 4, 16])),
        place(
          { at: [0, 0.88, -0.05], size: 0.95 },
          perched(),
          paint(
            matte(rgb(0xffffff)),
            ...times(5, (i) => ball([0.14 + i * 0.022, 0.63 + Math.sin(i * 0.8) * 0.018, -0.01], 0.022)),
          ),
          place(
            { at: [0.36, 0.54, 0], roll: 12 },
            paint(
              faded(0xf4ece0, 30),
              roughen(cutout(profile("0 0, 0.14 -0.3, 0.04 -0.4, -0.07 -0.32"), 0.02, 0.01), 0.03, [30, 4, 9]),
            ),
          ),
        ),
      ),
    ],
    { at: [0, 1.15, -3.7], aim: [-0.2, 1.08, -0.8], fov: 28 },
    [{ at: [0.3, 1.5, -2.2], color: rgb(LAMP, 0.7), size: 0.2 }],
  );
}
