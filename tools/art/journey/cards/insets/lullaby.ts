import { sheep } from "../../../props/livestock";
import { ACCENT, bone, carve, clouds, disc, lamp, neon, place, recipe, rgb, stuff } from "../../../recipe";

const note = [neon(0xe8ffc0).ball("0 0", "0.09 0.07 0.04"), neon(0xe8ffc0).rod("0.075 0, 0.075 0.34, 0.2 0.24", 0.018)];

/** A lamb asleep in the curve of the moon, under drifting notes. */
export default recipe({
  stage: "air",
  accent: ACCENT.shepherd,
  props: [
    stuff((p, n) => ({ ...bone(p, n), glow: rgb(0xf0f0b0, 0.25 + 0.6 * clouds(p[0] * 5, p[1] * 5)) })).shape(
      carve(disc([0, 0, 0], 1, 0.3), disc([0.36, 0.3, 0], 0.88, 1), 0.03),
    ),
    place({ at: [0.2, -0.8, 0], size: 0.72 }, sheep(1)),
    place({ at: [0.3, 0.35, 0], roll: 12 }, note),
    place({ at: [0.75, 0.55, 0], roll: -12, size: 1.2 }, note),
  ],
  pose: { yaw: 10 },
  lamps: [lamp("0.2 0.1 -0.9", 0xf0ffd0, 0.35)],
  key: 0.6,
});
