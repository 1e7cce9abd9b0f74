import { glint, hash, neon, polar, rgb, smooth, stripe, stuff } from "../../../recipe";
import { ACID, MAGENTA, SILVER } from "../palette";
import { chrome } from "../props/glass";
import { inFunfair } from "../props/stage";

const facets = stuff(([x, y, z], [nx, ny]) => {
  const [u, v] = [Math.atan2(x, -z) * 5.5, Math.asin(Math.max(-1, Math.min(1, (y - 0.95) / 0.75))) * 5.5];
  const [luck, lit] = [hash(Math.floor(u), Math.floor(v)), smooth(-1, 0.9, ny - nx * 0.7)];
  const isJoint = Math.min(stripe(u, 1), stripe(v, 1)) < 0.07;
  return {
    color: rgb(SILVER, 0.03),
    glow: rgb(
      luck > 0.93 ? ACID : luck > 0.4 ? SILVER : MAGENTA,
      isJoint ? 0 : 0.03 + lit * hash(luck * 999) ** 2 * 1.3,
    ),
  };
});

/** A thousand small mirrors, all looking. */
export default inFunfair("hall", {
  props: [facets.ball("0 0.95", 0.75)],
  extras: [
    chrome.rod("0 1.6, 0 3", 0.03),
    [10, 42, 140, 168, 205, 335].map((angle) =>
      neon(ACID, 1.2).rod([polar("0 0.95 0.2", 0.7, angle), polar("0 0.95 0.2", 2.2, angle)], 0.004, 0.02),
    ),
    glint("-0.4 1.35 -0.7", 0.36),
    glint("0.5 0.7 -0.7", 0.2, ACID),
  ],
  view: { zoom: 0.88 },
});
