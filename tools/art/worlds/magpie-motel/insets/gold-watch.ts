import { chain, disc, gunmetal, limb, place, rgb, stripe, stuff, times, wheel } from "../../../recipe";
import { glint, links } from "../props/loot";
import { perched } from "../props/magpie";
import { gold } from "../props/materials";
import { lobby } from "../props/stage";

const dial = stuff(([x, y]) => {
  const r = Math.hypot(x, y);
  const isMark = r > 0.115 && r < 0.15 && stripe(Math.atan2(y, x), Math.PI / 6) * r < 0.005;
  return isMark ? { color: rgb(0x201810) } : { color: rgb(0xf4e8cc, 0.7), glow: rgb(0xffe0a8, 0.12) };
});
const RIM = times(33, (i) => wheel(i / 5.093, 0.18));

/** A pocket watch on its chain, and a bird that has noticed it. */
export default lobby({
  props: [
    gold.shape(chain(RIM, 0.024), limb("0 0.2", "0 0.235", 0.018, 0.026), disc("0 0.275", 0.05, 0.014, 0.037)),
    dial.disc("0 0", 0.175, 0.02),
    gunmetal.rod("0 0 -0.016, 0.085 0.09 -0.016", 0.008, 0.003),
    gunmetal.rod("0 0 -0.016, -0.065 0.045 -0.016", 0.01, 0.004),
    gunmetal.ball("0 0 -0.016", 0.014),
  ],
  pose: { at: [0.08, 0.205, 0], yaw: 18, roll: 32, pitch: 8 },
  extras: [
    links([-0.09, 0.46, 0.03], [-0.7, 0.42, 0.1], 0.24, 0.026),
    place({ at: [0.82, 0, 0.4], yaw: 172, size: 0.75 }, perched()),
    glint("0.21 0.33 -0.1", 0.085),
    glint("-0.36 0.21", 0.035),
  ],
  view: { aim: "0 0.24" },
});
