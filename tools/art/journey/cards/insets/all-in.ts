import { ACCENT, arc, bone, enamel, hash, type Parts, place, recipe, soot, times } from "../../../recipe";

const die = [
  bone.box("0 0", "0.5 0.5 0.5", 0.06),
  soot.ball(
    "0 0 -0.22, -0.13 0.13 -0.22, 0.13 -0.13 -0.22, 0.13 0.13 -0.22, -0.13 -0.13 -0.22, 0 0.22 0, -0.22 0.1 0.1, -0.22 -0.1 -0.1",
    0.055,
  ),
];
const chip = (hex: number): Parts => [
  enamel(hex).lathe("0.3 0, 0.3 0.075"),
  times(3, (i) => place({ yaw: i * 60 }, bone.box("0 0.038", "0.61 0.07 0.1"))),
];

/** Every chip is on the table, and the dice are in the air. */
export default recipe({
  stage: "bench",
  accent: ACCENT.wrecker,
  props: [
    [9, 15, 5].map((count, stack) =>
      times(count, (i) =>
        place(
          { at: [stack * 0.6 - 0.7 + hash(i, stack) * 0.05, i * 0.085, stack === 1 ? 0.3 : -0.15], yaw: i * 37 },
          chip([0x282830, 0xd02818, 0xe0a030][stack]),
        ),
      ),
    ),
    place({ at: [0.75, 1.05, -0.3], roll: 25, yaw: -25, pitch: -15 }, die),
  ],
  extras: arc("0 0.2", 1.35, 130, 62, 0xffc890),
  view: { tilt: 12, zoom: 1.05 },
});
