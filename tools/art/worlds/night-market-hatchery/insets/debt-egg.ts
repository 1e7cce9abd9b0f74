import { lamp, place, plain, stripe, type Vec } from "../../../recipe";
import { AMBER, LANTERN } from "../palette";
import { candled, egg, nest } from "../props/egg";
import { onCounter } from "../props/stage";

const isTally = ([x, y]: Vec): boolean =>
  Math.abs(y) < 0.035 && Math.abs(x) < 0.05 && (stripe(x + 0.012, 0.024) < 0.004 || Math.abs(y - x * 0.55) < 0.005);
const tag = plain(0xeadcb8).where(isTally, plain(0x8a0c06));

/** An egg in its nest, with a tally tied to it. */
export default onCounter({
  props: [
    place({ at: [-0.06, 0, 0], size: 0.46 }, nest()),
    egg(candled(), { at: [-0.06, 0.02, 0], size: 0.43, roll: 6 }),
    plain(LANTERN).rod("0.02 0.37 -0.04, 0.11 0.33 -0.08, 0.17 0.26 -0.1, 0.2 0.24 -0.11", 0.004),
    place(
      { at: [0.28, 0.2, -0.1], roll: -24 },
      tag.slab("-0.1 0, -0.065 0.06, 0.08 0.06, 0.08 -0.06, -0.065 -0.06", 0.004, 0),
    ),
  ],
  lamps: [lamp("0.05 0.2 -0.34", AMBER, 0.07), lamp("-0.06 0.3 0.3", AMBER, 0.06, { haze: 0.1 })],
});
