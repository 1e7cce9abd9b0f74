import { helix } from "../../../props/rigging";
import { ACCENT, iron, recipe, rgb, smooth, steel, stuff, waves } from "../../../recipe";

const hot = stuff((p, n) => ({
  ...steel(p, n),
  glow: rgb(0xff8020, 2.2 * smooth(0.5, 0, Math.abs(p[1] - 0.65)) ** 2),
}));

/** A heavy spring glows with what it holds back. */
export default recipe({
  stage: "plain",
  accent: ACCENT.wrecker,
  props: [
    hot.rod(helix(0.46, 1.3, 4), 0.055),
    iron.lathe("0.56 -0.12, 0.56 -0.02"),
    iron.lathe("0.56 1.32, 0.56 1.42"),
  ],
  pose: { roll: -24, at: [0, 0.46, 0] },
  extras: [0, 180].map((toward) => waves("0 0.65 0.7", 1.25, toward, 0xffc890, 14)),
  view: { zoom: 1.05 },
});
