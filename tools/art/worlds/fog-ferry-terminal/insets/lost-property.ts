import {
  ball,
  blend,
  box,
  carve,
  chain,
  clouds,
  cutout,
  glowing,
  limb,
  type Material,
  matte,
  mirror,
  type Parts,
  paint,
  place,
  profile,
  rgb,
  roughen,
  route,
  type Scene,
  smooth,
  stripe,
} from "../../../engine";
import { lathe } from "../../../props/forms";
import { iron } from "../../../props/materials";
import { LAMP } from "../palette";
import { pierCloseUp } from "../props/stages";
import { brass, rusted } from "../props/surfaces";

/** A crate of what people left: umbrellas, a hat, a bear, and something still lit. */
export function lostProperty(): Scene {
  const slats: Material = ([x, y, z]) => ({
    color: rgb(0x9a7440, (0.25 + clouds(x * 5, y * 60, z * 5)) * smooth(0.002, 0.01, stripe(y, 0.085))),
  });
  const umbrella = (hex: number): Parts => [
    paint(matte(rgb(hex), 0.3), roughen(limb([0, 0, 0], [0, 0.33, 0], 0.02, 0.042), 0.02, [60, 2, 60])),
    paint(
      brass,
      ...chain(route("0 0.3 0, 0 0.47 0, 0.015 0.505 0, 0.045 0.515 0, 0.072 0.495 0, 0.076 0.46 0"), 0.009),
    ),
  ];
  const bear = [
    paint(
      matte(rgb(0xb47a3a)),
      blend(
        0.012,
        ball([0, 0.11, 0], 0.065),
        mirror(ball([0.052, 0.165, 0], 0.026)),
        ball([0, 0.095, -0.055], 0.028),
        ball([0, 0, 0], 0.075),
        mirror(limb([0.06, 0.04, 0], [0.09, 0.01, -0.1], 0.026)),
      ),
    ),
    paint(iron, mirror(ball([0.025, 0.125, -0.057], 0.008)), ball([0, 0.102, -0.082], 0.01)),
  ];
  const crate = place(
    { yaw: 18 },
    paint(slats, carve(box([0, 0.125, 0], [0.68, 0.25, 0.34], 0.005), box([0, 0.2, 0], [0.64, 0.3, 0.3]))),
    paint(glowing(rgb(LAMP, 3)), box([0, 0.2, 0], [0.62, 0.01, 0.28])),
    place({ at: [-0.17, 0.05, 0.02], roll: 22, yaw: 180 }, umbrella(0xd8341e)),
    place({ at: [-0.2, 0.06, 0.06], roll: 24 }, umbrella(0x2a7a8a)),
    place({ at: [0.06, 0.26, -0.08], roll: -8 }, bear),
    place(
      { at: [0.29, 0.27, -0.06], roll: -28, pitch: -14 },
      paint(matte(rgb(0x4a4a40)), lathe("0 0, 0.125 0, 0.125 0.012, 0.075 0.016, 0.065 0.1, 0 0.11")),
    ),
    place(
      { at: [-0.1, 0.13, -0.18], roll: 12 },
      paint(rusted(0xe8dcb0, 9), cutout(profile("-0.08 0, -0.05 0.04, 0.08 0.04, 0.08 -0.04, -0.05 -0.04"), 0.004)),
    ),
  );
  return pierCloseUp(
    crate,
    [
      { at: [-0.03, 0.32, 0.06], color: rgb(LAMP, 0.08), size: 0.04, haze: 0.2 },
      { at: [0.4, 0.6, -0.6], color: rgb(LAMP, 0.55), size: 0.1 },
    ],
    { at: [0.05, 0.45, -1.45], aim: [0, 0.28, 0] },
  );
}
