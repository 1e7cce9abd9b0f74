import { debris } from "../../../props/debris";
import { ACCENT, glint, iron, recipe, rock, sparks, steel } from "../../../recipe";

/** A dustbin lid, held up as a shield. */
export default recipe({
  stage: "plain",
  accent: ACCENT.scavenger,
  props: [
    steel.ball("0 0", "0.85 0.85 0.16"),
    steel.ring("0 0", 0.86, 0.055),
    iron.ring("0 0 -0.11", 0.62, 0.025),
    iron.ring("0 0 -0.14", 0.42, 0.025),
    steel.curve("-0.28 0 -0.12, -0.25 0 -0.4, 0.25 0 -0.4, 0.28 0 -0.12", 0.05),
  ],
  pose: { at: [0, 0.9, 0], yaw: 32, pitch: 12, roll: 15 },
  extras: [
    sparks("-0.4 0.45 -0.3", 0.9, 0xe0b0ff, 70, 230),
    glint("-0.4 0.45 -0.25", 0.3),
    debris(rock, 12, [-0.8, 0.4, -0.6], [0.5, 0.5, 0.2], 0.22),
  ],
  key: 0.55,
  view: { zoom: 1.12 },
});
