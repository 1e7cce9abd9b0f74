import { ACCENT, enamel, iron, neon, place, recipe, soot, steel, times } from "../../../recipe";

/** A petrol generator in its cage throws off a bolt. */
export default recipe({
  stage: "plain",
  accent: ACCENT.wrecker,
  props: [
    [-0.4, 0.4].map((z) =>
      place(
        { at: [0, 0, z] },
        iron.curve(
          "0 0.05, -0.75 0.05, -0.9 0.05, -0.9 0.2, -0.9 0.95, -0.9 1.1, -0.75 1.1, 0.75 1.1, 0.9 1.1, 0.9 0.95, 0.9 0.2, 0.9 0.05, 0.75 0.05, 0 0.05",
          0.045,
        ),
      ),
    ),
    enamel(0xf0b020).box("0 0.98", "1.5 0.34 0.72", 0.1),
    soot.lathe("0.12 1.1, 0.12 1.25", "-0.35 0"),
    iron.box("0 0.45", "1.4 0.66 0.55", 0.05),
    steel.disc("-0.38 0.44 -0.32", 0.32, 0.14),
    times(4, (i) => place({ at: [-0.38, 0.44, -0.4], roll: i * 45 }, soot.box("0 0", "0.52 0.05 0.02"))),
    soot.box("0.4 0.46 -0.3", "0.56 0.5 0.1"),
    neon(0xffe0a0).disc("0.27 0.55 -0.36, 0.53 0.55 -0.36", 0.08, 0.02),
    neon(0xffd880, 3).slab("0.3 1.18, 0.72 1.58, 0.53 1.58, 0.7 1.85, 0.25 1.46, 0.45 1.46", 0.02),
  ],
  pose: { yaw: 24 },
  view: { tilt: 10, zoom: 1.06 },
});
