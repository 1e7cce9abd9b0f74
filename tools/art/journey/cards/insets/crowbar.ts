import { ACCENT, enamel, place, recipe, sparks, steel, wood } from "../../../recipe";

/** A crowbar draws a nail from a plank. */
export default recipe({
  stage: "bench",
  accent: ACCENT.scavenger,
  props: [
    steel.curve("-0.95 1.5, -0.8 1.32, 0.2 0.45, 0.5 0.16, 0.85 0.2, 0.95 0.55", 0.085),
    enamel(0xe84828).rod("-0.72 1.25, 0.05 0.58", 0.1),
    steel.rod("0.95 0.55, 0.8 0.82", 0.075, 0.03),
    steel.rod("-0.93 1.48, -1.05 1.78", 0.075, 0.025),
  ],
  extras: [
    wood.box("0.6 0.05", "1.6 0.1 0.6"),
    place({ at: [1.08, 1, 0], roll: -35 }, steel.rod("0 0, 0 0.35", 0.012, 0.025), steel.lathe("0.07 0.35, 0.07 0.38")),
    sparks("0.82 0.82", 0.55, 0xe0b0ff, 20, 200, 14),
  ],
  pose: { yaw: 10 },
  key: 1.3,
  view: { tilt: 6, zoom: 0.96 },
});
