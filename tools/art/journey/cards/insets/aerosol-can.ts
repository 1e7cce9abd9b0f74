import { ACCENT, clouds, enamel, lamp, neon, ramp, recipe, rgb, steel, stuff } from "../../../recipe";

const heat = [rgb(0xfff0c0, 4), rgb(0xffb040, 2.4), rgb(0xff6a1c, 1.3), rgb(0xc8380a, 0.7)];
const jet = stuff(([x, y]) => ({
  color: [0, 0, 0],
  glow: ramp(heat, (x - 1) * 0.7 + Math.abs(y - 1.41) + clouds(x * 4, y * 14) * 0.7),
}));

/** A spray can, used as a torch. */
export default recipe({
  stage: "air",
  accent: ACCENT.scavenger,
  props: [
    enamel(0xe8e0d0).lathe("0.3 0.05, 0.3 1.1"),
    enamel(0x30b0b0).lathe("0.304 0.3, 0.304 0.85"),
    steel.lathe("0.31 0, 0.31 0.06"),
    steel.lathe("0.315 1.08, 0.3 1.15, 0.2 1.27, 0.1 1.3"),
    enamel(0xe83820).lathe("0.08 1.3, 0.08 1.48"),
    neon(0xffd040, 0.8).slab("-0.14 0.45, 0.14 0.45, 0 0.72", 0.06, 0.01, -0.275),
    neon(0xc8d8ff, 3).rod("0.1 1.41, 0.5 1.41", 0.008, 0.06),
    jet.blob(
      [
        ["0.5 1.41, 1 1.42", 0.05, 0.2],
        ["1 1.5, 1.3 1.66, 1.6 1.95", 0.14, 0.01],
        ["1 1.4, 1.4 1.42, 1.8 1.62", 0.17, 0.01],
        ["1 1.3, 1.3 1.18, 1.6 1.22", 0.1, 0.01],
      ],
      0.12,
    ),
  ],
  pose: { roll: -8 },
  lamps: [lamp("0.8 1.2 -0.5", 0xffa040, 0.5)],
  view: { zoom: 1.05 },
});
