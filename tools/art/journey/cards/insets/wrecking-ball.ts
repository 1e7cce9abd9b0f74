import { hash, place, smooth, times } from "../../../engine";
import { links } from "../../../props/rigging";
import { ACCENT, arc, cloth, iron, lamp, metal, recipe, sparks, steel } from "../../../recipe";

/** The ball goes through the wall. */
export default recipe({
  stage: "air",
  accent: ACCENT.wrecker,
  props: [
    metal(0x484c58).ball("0 0", 0.62),
    iron.ring("-0.36 0.58", 0.12, 0.045),
    links(steel, "-0.4 0.65", "-0.68 1.1", 0.26),
  ],
  extras: [
    links(steel, "-0.68 1.1", "-1.2 1.95", 0.26),
    sparks("0.55 -0.05 -0.3", 1, 0xffc060, -100, 100, 30),
    arc("-1.9 3 0.4", 3.7, 262, 290, 0xffb070, 0.025),
    arc("-1.9 3 0.4", 3.35, 262, 289, 0xffb070),
    times(30, (i) => {
      const y = (i % 10) * 0.26 - 0.9,
        burst = smooth(1.1, 0, Math.abs(y));
      return place(
        {
          at: [0.72 + Math.floor(i / 10) * 0.46 + (i % 2) * 0.2 + burst * hash(i) * 0.5, y, 0.2],
          roll: burst * (hash(i, 2) - 0.5) * 130,
        },
        cloth(0xb88068).box("0 0", "0.42 0.22 0.3", 0.02),
      );
    }),
  ],
  lamps: [lamp("0.75 0 -0.4", 0xffb060, 0.5)],
});
