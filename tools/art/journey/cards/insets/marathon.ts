import { STRIDING } from "../../../props/stances";
import { survivor } from "../../../props/survivor";
import { ACCENT, neon, type Point, place, recipe, soot, times } from "../../../recipe";

/** A small runner, and a road that winds on to the horizon. */
export default recipe({
  stage: "plain",
  accent: ACCENT.runner,
  props: survivor(STRIDING, 0x8fd6ff),
  extras: [
    place(
      { pitch: 90 },
      neon(0x58a8ff, 1.1).slab(
        [-1, 1].flatMap((side) =>
          times(40, (i): Point => {
            const z = ((side < 0 ? i : 39 - i) / 39) ** 1.5 * 26 - 4;
            return [Math.sin(z * 0.5) * (1 + Math.max(0, z) * 0.16) + side * 0.75, z];
          }),
        ),
        0.02,
        0,
      ),
    ),
    soot.slab("-22 0, -12 3.4, -8 1.6, -4 2.6, 0 0.2, 5 3, 8 1.8, 13 4, 22 0", 1, 0, 24),
    neon(0xd8f0ff, 14).ball("-4.5 1.6 22", 1.1),
  ],
  key: 0,
  view: { tilt: 10, zoom: 0.56 },
});
