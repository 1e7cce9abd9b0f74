import { ACCENT, enamel, place, recipe, soot, waves } from "../../../recipe";

/** A can of air and a red trumpet, sounding. */
export default recipe({
  stage: "air",
  accent: ACCENT.shepherd,
  props: [
    enamel(0xf0f0e8).lathe("0.3 0, 0.3 0.85, 0.1 1"),
    enamel(0xe03020).lathe("0.305 0.25, 0.305 0.6"),
    soot.box("0 1.12", "0.34 0.3 0.28", 0.05),
    place(
      { at: [0, 1.14, 0], roll: -90 },
      enamel(0xe83820).lathe("0.08 0, 0.1 0.5, 0.2 0.8, 0.44 1.02, 0.44 1.05"),
      soot.lathe("0.38 1.04, 0.38 1.06"),
    ),
  ],
  pose: { roll: 14, yaw: 20 },
  extras: waves("0.7 1.14", 1.3, 0, 0xe0ffc0, 38),
  view: { zoom: 0.98 },
});
