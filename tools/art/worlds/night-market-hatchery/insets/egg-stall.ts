import { lamp } from "../../../recipe";
import { AMBER } from "../palette";
import { stall } from "../props/market";
import { inLane } from "../props/stage";

/** Tiers of eggs under a red awning. */
export default inLane({
  props: stall(0xc02416),
  pose: { yaw: -18 },
  lamps: [lamp("0.1 1.85 -0.6", AMBER, 1.3, { haze: 0.008 }), lamp("0.8 1.4 -2.2", 0xff8a50, 2)],
  view: { at: "0.3 1.5 -4.9", aim: "0 1.52", fov: 26 },
});
