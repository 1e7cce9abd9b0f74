import { survivor } from "../../../props/survivor";
import { ACCENT, neon, place, recipe, soot, times } from "../../../recipe";

/** Fingers on the line, and hips high. */
export default recipe({
  stage: "road",
  accent: ACCENT.runner,
  props: [
    survivor(
      {
        hip: [-0.2, 0.86, 0],
        neck: [0.38, 0.74, 0],
        arms: ["0.38 0.4 -0.22, 0.44 0.05 -0.22", "0.42 0.4 0.22, 0.56 0.05 0.22"],
        legs: ["0.12 0.48 -0.1, -0.24 0.18 -0.1, -0.12 0.04 -0.1", "-0.46 0.46 0.1, -0.88 0.24 0.1, -0.8 0.05 0.1"],
        scarf: "0.34 0.98 -0.2, 0.2 1.25 -0.2, -0.1 1.3 -0.2, -0.4 1.42 -0.2",
      },
      0x8fd6ff,
    ),
    soot.slab("-1.15 0, -0.82 0, -1.05 0.32, -1.15 0.32", 0.3),
  ],
  extras: times(3, (i) =>
    place({ at: [0.9 + i * 0.24, 0.6, 0.3] }, neon(0x8fd6ff, 2.6 - i * 0.9).rod("0 0.3, 0.2 0, 0 -0.3", 0.04)),
  ),
  key: 0,
  view: { tilt: 2, zoom: 0.9 },
});
