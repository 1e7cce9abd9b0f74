import { orange, shark, shoal } from "../props/life";
import { sunk } from "../props/water";

/** A striped shark turns toward you, jaws open. */
export default sunk({
  swims: true,
  props: shark(),
  pose: { yaw: -28, roll: 8 },
  key: 2,
  view: { zoom: 1.3, tilt: 0 },
  extras: shoal([0.6, -0.6, 2], [1.6, 0.3, 0.4], 0.22, 16, orange),
});
