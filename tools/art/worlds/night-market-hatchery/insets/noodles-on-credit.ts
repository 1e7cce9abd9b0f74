import {
  ball,
  chain,
  glowing,
  limb,
  type Material,
  matte,
  paint,
  place,
  rgb,
  type Scene,
  stripe,
  times,
} from "../../../engine";
import { curve, drum, lathe } from "../../../props/forms";
import { AMBER } from "../palette";
import { lamp, onCounter } from "../props/stage";
import { steam } from "../props/steam";

export function noodlesOnCredit(): Scene {
  const china: Material = ([x, y, z]) => {
    const band = y > 0.125 && y < 0.165 && stripe(Math.atan2(z, x) + y * 4, 0.26) > 0.03;
    return { color: rgb(band || y < 0.025 ? 0xc02416 : 0xe8e0cc), gloss: 0.25 };
  };
  const noodle = matte(rgb(0xf4cf78));
  const lifted = times(7, (i) =>
    chain(
      curve(9, (t) => [
        0.02 + i * 0.017 + Math.sin(t * 9 + i * 2) * 0.008 - (1 - t) * (0.06 - i * 0.012),
        0.17 + t * (0.2 + i * 0.004),
        -0.02,
      ]),
      0.006,
    ),
  );
  const coils = times(9, (i) =>
    chain(
      curve(9, (t) => [
        Math.cos(t * 4 + i) * (0.06 + i * 0.012),
        0.185 + 0.008 * Math.sin(t * 12 + i),
        Math.sin(t * 4 + i) * (0.06 + i * 0.012),
      ]),
      0.008,
    ),
  );
  return onCounter(
    [
      paint(
        china,
        lathe("0.05 0, 0.1 0, 0.1 0.02, 0.17 0.06, 0.22 0.12, 0.25 0.19, 0.245 0.19, 0.16 0.07, 0.05 0.04", 0.004),
      ),
      paint(matte(rgb(0x9a4a14), 0.3), drum(0.228, 0.16, 0.175)),
      paint(noodle, ...lifted.flat(), ...coils.flat()),
      paint(
        matte(rgb(0xc02416), 0.3),
        limb([-0.04, 0.35, -0.03], [0.46, 0.46, -0.03], 0.005, 0.009),
        limb([-0.04, 0.365, 0], [0.46, 0.42, 0], 0.005, 0.009),
      ),
      place(
        { at: [-0.13, 0.215, -0.07], pitch: 35, roll: 20 },
        paint(matte(rgb(0xfff6e4)), ball([0, 0, 0], [0.072, 0.054, 0.02])),
        paint(glowing(rgb(AMBER, 1.2)), ball([0, 0, -0.012], [0.032, 0.03, 0.012])),
      ),
    ],
    [lamp([0.45, 0.6, -0.55], 0xffc890, 0.5), ...steam([-0.08, 0.18, 0.1], 0.2, 3)],
    { at: [0.08, 0.5, -1.3], aim: [0.03, 0.24, 0] },
  );
}
