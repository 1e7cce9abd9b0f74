import {
  ball,
  blend,
  box,
  carve,
  chain,
  disc,
  glowing,
  limb,
  matte,
  paint,
  place,
  rgb,
  roughen,
  route,
  type Scene,
  times,
} from "../../../engine";
import { drum } from "../../../props/forms";
import { AMBER, LANTERN, YOLK } from "../palette";
import { candled, EGG } from "../props/egg";
import { lantern } from "../props/market";
import { brass, used } from "../props/materials";
import { inLane, lamp } from "../props/stage";

export function theTallyman(): Scene {
  const robe = used(0x1c2224, 8);
  const figure = [
    paint(
      robe,
      roughen(
        blend(
          0.12,
          limb([0, 0.2, 0], [0, 1.35, 0], 0.34, 0.2),
          limb([-0.22, 1.42, 0], [0.22, 1.42, 0], 0.1),
          ...chain(route("0.26 1.4 0, 0.46 1.14 -0.1, 0.5 1.2 -0.36"), 0.1),
          ...chain(route("-0.26 1.4 0, -0.5 1.3 -0.1, -0.66 1.62 -0.15"), 0.1, 0.06),
        ),
        0.04,
        [14, 3, 14],
      ),
      ball([0, 1.64, 0], [0.11, 0.14, 0.11]),
    ),
    place(
      { at: [0, 1.71, 0], pitch: -6, roll: 4 },
      paint(robe, drum(0.22, 0, 0.015), drum(0.125, 0, 0.27)),
      paint(matte(rgb(LANTERN)), drum(0.13, 0.02, 0.07)),
    ),
    paint(glowing(rgb(YOLK, 4)), ...[-0.048, 0.048].map((x) => disc([x, 1.635, -0.115], 0.028, 0.01))),
  ];
  const rods = times(5, (i) => -0.24 + i * 0.12);
  const abacus = place(
    { at: [0.5, 1.36, -0.46], roll: 8, yaw: 12 },
    paint(used(0xa83018), carve(box([0, 0, 0], [0.68, 0.42, 0.05], 0.01), box([0, 0, 0], [0.61, 0.35, 0.2]))),
    paint(brass, ...rods.map((x) => limb([x, -0.19, 0], [x, 0.19, 0], 0.006))),
    rods.map((x, i) =>
      times(3, (j) =>
        place(
          { at: [x, -0.175 + j * 0.09 + (j >= (i * 2) % 4 ? 0.08 : 0), 0], size: 0.09 },
          paint(candled(1.1, false), EGG),
        ),
      ),
    ),
  );
  return inLane(
    [figure, abacus, place({ at: [-0.72, 1.42, -0.3], size: 0.28 }, lantern(LANTERN))],
    [
      lamp([0, 1.6, 1.2], 0xff7a3c, 2.2, 0.035),
      lamp([0.4, 1.5, -1.1], AMBER, 0.6),
      lamp([-0.6, 2.4, -0.8], AMBER, 0.7),
    ],
    { at: [0.2, 1.4, -2.9], aim: [0.05, 1.55, 0], fov: 24 },
  );
}
