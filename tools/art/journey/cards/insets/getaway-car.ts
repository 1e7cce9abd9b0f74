import { ACCENT, lamp, neon, recipe, streaks } from "../../../recipe";
import { car } from "../../../worlds/whiteout-parking-garage/props/car";

/** A car leaves with its lights on and its tail sliding. */
export default recipe({
  stage: "road",
  accent: ACCENT.runner,
  props: car(0xb88820, { lit: true }),
  pose: { yaw: 42 },
  extras: [streaks("-2 0.8 -0.9", 1.1, 3.5, 0x8fd6ff, 8), neon(0xff3b1c, 2).rod("-2.2 0.7 -0.8, -6 0.7 -1.4", 0.05, 0)],
  lamps: [lamp("2.8 0.6", 0xffe2b0, 0.8, { haze: 0.012 })],
  view: { tilt: 6, roll: -8, zoom: 1.1 },
});
