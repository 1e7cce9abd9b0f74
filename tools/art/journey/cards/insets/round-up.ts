import { sheep } from "../../../props/livestock";
import { ACCENT, lamp, neon, place, recipe, spots } from "../../../recipe";

/** A loop of light closes round the flock. */
export default recipe({
  stage: "field",
  accent: ACCENT.shepherd,
  props: [
    spots("-0.5 0 0.55, 0.6 0 0.5, 0 0 -0.55").map((at, i) =>
      place({ at, yaw: [170, 10, 20][i], size: 0.75 }, sheep()),
    ),
    place({ at: [0, 0.2, 0], pitch: 90 }, neon(0xd8ffa0, 2).ring("0 0", 1.25, 0.028)),
  ],
  extras: neon(0xd8ffa0, 2).curve("1.25 0.2, 1.6 0.5, 1.2 1.1, 2.2 1.6", 0.028),
  view: { tilt: 24, zoom: 1.15 },
  lamps: [lamp("0 0.6 1.6", ACCENT.shepherd, 9)],
});
