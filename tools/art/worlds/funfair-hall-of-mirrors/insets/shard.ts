import { glint, neon, rgb, stuff } from "../../../recipe";
import { ACID, SILVER } from "../palette";
import { glass, splinters } from "../props/glass";
import { inFunfair } from "../props/stage";

const EDGE = "0 0, 0.52 0.95, 0.3 1.9, -0.42 1.05";
const watching: Parameters<typeof glass>[0] = (x, y, light) => {
  const [u, v] = [x - 0.07, y - 1.08];
  const lid = (u / 0.33) ** 2 + Math.abs(v) / 0.15;
  return lid > 1.3 ? light : rgb(ACID, lid > 1 || Math.hypot(u, v) < 0.085 ? 0 : 1.2);
};

/** A long splinter stands in the floor, and still holds an eye. */
export default inFunfair("tent", {
  props: [
    stuff(glass(watching, 1.7)).slab(EDGE, 0.04, 0),
    neon(SILVER, 1.2).rod("0 0 -0.03, 0.52 0.95 -0.03, 0.3 1.9 -0.03, -0.42 1.05 -0.03, 0 0 -0.03", 0.013),
  ],
  pose: { roll: -22 },
  view: { zoom: 1.1 },
  extras: [glint("0.3 1.86 -0.1", 0.26), splinters(7, "0 0.12", "0.9 0.1 0.3", 0.3)],
});
