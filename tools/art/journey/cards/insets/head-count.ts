import { ACCENT, bone, enamel, neon, recipe, steel, times, wood } from "../../../recipe";

/** An abacus, with one bead unaccounted for. */
export default recipe({
  stage: "air",
  accent: ACCENT.shepherd,
  props: [
    wood.box("0 0, 0 1.4", "1.9 0.14 0.18", 0.03),
    wood.box("-0.88 0.7, 0.88 0.7", "0.14 1.5 0.2", 0.03),
    [5, 2, 4].map((count, row) => [
      steel.rod(`-0.88 ${0.33 + row * 0.37}, 0.88 ${0.33 + row * 0.37}`, 0.016),
      times(6, (i) =>
        (row === 1 && i === 2 ? neon(0xd8ff90) : i < count ? bone : enamel(0xc84028)).ball(
          [[i * 0.19 - 0.7 + (i < count ? 0 : row === 1 && i === 2 ? 0.24 : 0.45), 0.33 + row * 0.37, 0]],
          "0.095 0.15 0.15",
        ),
      ),
    ]),
  ],
  pose: { yaw: 26, roll: -7 },
  view: { zoom: 1.03 },
});
