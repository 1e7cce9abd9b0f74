import {
  ball,
  chain,
  clouds,
  glowing,
  limb,
  type Material,
  paint,
  place,
  random,
  rgb,
  route,
  type Scene,
  stripe,
  times,
} from "../../../engine";
import { drum } from "../../../props/forms";
import { AMBER, YOLK } from "../palette";
import { EGG } from "../props/egg";
import { brass, straw, used } from "../props/materials";
import { lamp, onCounter } from "../props/stage";

export function firecrackerEgg(): Scene {
  const wrapper: Material = ([x, y, z]) => {
    const gilt =
      Math.abs(Math.abs(y - 0.42) - 0.13) < 0.015 || Math.abs(y - 0.42) + stripe(Math.atan2(z, x), 0.7) * 0.35 < 0.08;
    return { color: rgb(gilt ? YOLK : 0xd8200f, 0.6 + clouds(x * 9, y * 9, z * 9) * 0.6), gloss: 0.15 };
  };
  const next = random(5);
  const sparks = times(30, () => {
    const [angle, from] = [next(0, 6.3), next(0.015, 0.11)];
    const along = (reach: number): [number, number, number] => [
      0.25 + Math.cos(angle) * reach,
      0.31 + Math.sin(angle) * reach,
      0,
    ];
    return limb(along(from), along(from + next(0.02, 0.05)), 0.0022, 0.0008);
  });
  const cracker = [paint(used(0xd8200f), drum(0.018, 0, 0.13)), paint(brass, drum(0.019, 0.1, 0.115))];
  return onCounter(
    [
      place({ at: [-0.2, 0.02, 0], size: 0.38, roll: -28 }, paint(wrapper, EGG)),
      paint(
        straw,
        ...chain(route("-0.03 0.345 0, 0.02 0.39 0, 0.08 0.39 0, 0.13 0.34 0, 0.19 0.305 0, 0.25 0.31 0"), 0.006),
      ),
      paint(glowing(rgb(0xffd890, 7)), ball([0.25, 0.31, 0], 0.016), ...sparks),
      times(6, (i) => place({ at: [0.16 + i * 0.05, 0.02, next(-0.2, 0.05)], roll: 90, yaw: next(-70, 70) }, cracker)),
    ],
    [lamp([0.24, 0.31, -0.07], AMBER, 0.12, 0.03), lamp([0, 0.4, -0.7], 0xffc890, 0.25)],
  );
}
