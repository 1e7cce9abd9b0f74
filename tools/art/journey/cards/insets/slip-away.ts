import { STRIDING } from "../../../props/stances";
import { survivor } from "../../../props/survivor";
import { ACCENT, hash, neon, recipe, soot, times } from "../../../recipe";

/** The player is already half through a gap of light. */
export default recipe({
  stage: "wall",
  accent: ACCENT.runner,
  props: [
    neon(0xb8e0ff, 1.5).box("0.42 1 0.45", "0.62 2 0.02"),
    survivor(
      {
        ...STRIDING,
        hip: [0, 0.78, 0],
        neck: [0.28, 1.26, 0],
        arms: ["0.3 0.98 -0.2, 0.55 1.1 -0.2", "-0.06 1.06 0.2, -0.3 0.92 0.2"],
        scarf: "0 1.42 0, -0.3 1.36 0, -0.6 1.48 0, -0.95 1.4 0",
      },
      0x8fd6ff,
    ),
  ],
  extras: times(6, (i) => soot.box([[0.72 + i * 0.3, 1.05 + hash(i) * 0.1, -0.35]], "0.285 2.3 0.06")),
  key: 0,
  view: { tilt: 0, zoom: 1.02 },
});
