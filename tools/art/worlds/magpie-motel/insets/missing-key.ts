import {
  ball,
  box,
  chain,
  cutout,
  glowing,
  matte,
  paint,
  place,
  profile,
  rgb,
  route,
  type Scene,
  times,
} from "../../../engine";
import { numeral } from "../../../props/numeral";
import { doorKey } from "../props/loot";
import { feather } from "../props/magpie";
import { chrome, faded, wood } from "../props/materials";
import { lobby } from "../props/stage";

/** Three hooks on the key board. The middle one has only its outline left, and a feather. */
export function missingKey(): Scene {
  const fob = cutout(profile("0 0, 0.05 -0.08, 0 -0.2, -0.05 -0.08"), 0.006, 0.012);
  const ghost = [
    ...times(10, (i) => ball([Math.cos(i * 0.628) * 0.055, 0.33 + Math.sin(i * 0.628) * 0.055, 0], 0.008)),
    ...times(7, (i) => ball([0, 0.255 - i * 0.026, 0], 0.008)),
    ...profile("0.025 0.099, 0.05 0.099, 0.025 0.151, 0.05 0.151").map(([x, y]) => ball([x, y, 0], 0.008)),
  ];
  return lobby(
    place(
      { at: [0, 0.06, 0], yaw: 14 },
      paint(wood, box([0, 0.3, 0.04], [1.06, 0.56, 0.04], 0.012)),
      [-0.32, 0, 0.32].map((x, i) =>
        place(
          { at: [x, 0, 0] },
          place({ at: [0, 0.485, 0.01], size: 0.075 }, numeral(i + 6, matte(rgb(0xf4e8cc)))),
          paint(chrome, ...chain(route("0 0.4 0.02, 0 0.39 -0.04, 0 0.42 -0.055"), 0.008)),
          x
            ? [
                place({ at: [0, 0.4, -0.03], roll: 9, size: 0.28 }, doorKey()),
                place({ at: [-0.02, 0.37, -0.005], roll: -24 }, paint(faded(x < 0 ? 0x2ab8a8 : 0xe03a24), fob)),
              ]
            : paint(glowing(rgb(0xff6a48, 3)), ...ghost),
        ),
      ),
      place({ at: [0.07, 0.05, -0.12], roll: 58, size: 0.22 }, feather()),
    ),
    { at: [0, 0.36, -1.3], aim: [0, 0.35, 0], roll: -3 },
  );
}
