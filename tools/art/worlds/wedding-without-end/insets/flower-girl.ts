import { rgb, stuff } from "../../../recipe";
import { bow, confetti, posy } from "../props/decor";
import { leaf } from "../props/materials";
import { reception } from "../props/stage";

const wicker = stuff(([x, y, z]) => ({
  color: rgb(0xe8b878, 0.55 + 0.4 * Math.sin(y * 50) * Math.sin(Math.atan2(z, x) * 16)),
}));

/** A basket of petals that never empties. */
export default reception({
  props: [
    wicker.lathe("0.42 0, 0.62 0.3, 0.7 0.62"),
    wicker.curve("-0.66 0.6, -0.62 1.5, 0.62 1.5, 0.66 0.6", 0.045),
    [-0.4, 0.4, 0].map((x) => posy([x, 0.72, -0.4 + Math.abs(x) * 0.4], 0.36)),
    bow(leaf, "0.42 1.36 -0.08", 0.26),
  ],
  extras: confetti("0 0.7", [1.6, 0.7, 0.5], 50, 0.08),
});
