import {
  chain,
  cutout,
  type Material,
  matte,
  paint,
  place,
  profile,
  rgb,
  route,
  type Scene,
  stripe,
} from "../../../engine";
import { AMBER, LANTERN } from "../palette";
import { candled, EGG, nest } from "../props/egg";
import { lamp, onCounter } from "../props/stage";

export function debtEgg(): Scene {
  const tag: Material = ([x, y]) => {
    const tally =
      Math.abs(y) < 0.035 && Math.abs(x) < 0.05 && (stripe(x + 0.012, 0.024) < 0.004 || Math.abs(y - x * 0.55) < 0.005);
    return { color: rgb(tally ? 0x8a0c06 : 0xeadcb8) };
  };
  return onCounter(
    [
      place({ at: [-0.06, 0, 0], size: 0.46 }, nest()),
      place({ at: [-0.06, 0.02, 0], size: 0.43, roll: 6 }, paint(candled(), EGG)),
      paint(
        matte(rgb(LANTERN)),
        ...chain(route("0.02 0.37 -0.04, 0.11 0.33 -0.08, 0.17 0.26 -0.1, 0.2 0.24 -0.11"), 0.004),
      ),
      place(
        { at: [0.28, 0.2, -0.1], roll: -24 },
        paint(tag, cutout(profile("-0.1 0, -0.065 0.06, 0.08 0.06, 0.08 -0.06, -0.065 -0.06"), 0.004)),
      ),
    ],
    [lamp([0.05, 0.2, -0.34], AMBER, 0.07), lamp([-0.06, 0.3, 0.3], AMBER, 0.06, 0.1)],
  );
}
