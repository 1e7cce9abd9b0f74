import { box, carve, clouds, disc, lamp, painted, place, rgb, scatter, spots, stuff } from "../../../recipe";
import { AMBER, YOLK } from "../palette";
import { onCounter } from "../props/stage";

const paper = stuff(([x, y]) => {
  const seal = Math.hypot(x * (1 + (y - 0.16) * 2.5), (y - 0.16) * 0.78);
  const isGilt = seal < 0.042 || Math.abs(seal - 0.06) < 0.004 || Math.abs(y - 0.26 - Math.abs(x) * 0.5) < 0.004;
  if (isGilt) return { color: rgb(YOLK), glow: rgb(AMBER, 0.5) };
  return { color: rgb(0xd8200f, 0.6 + clouds(x * 30, y * 30) * 0.6) };
});
const coin = painted(([x, y]) => rgb(0xe0a838, Math.abs(Math.hypot(x, y) - 0.78) < 0.06 ? 0.3 : 1), 0.3)
  .lit(() => rgb(AMBER, 0.12))
  .shape(carve(disc("0 0", 1, 0.16), box("0 0", "0.5 0.5 1")));
const FALL = spots("0.19 0.37 0.06, 0.29 0.31, 0.35 0.2 -0.03, 0.25 0.17 -0.1, 0.36 0.055 -0.1, 0.18 0.05 -0.16");

/** Coins spill from an envelope with a gilt egg for a seal. */
export default onCounter({
  props: [
    place({ at: [-0.06, 0.04, 0], roll: -26, yaw: -14, pitch: 10 }, paper.box("0 0.18", "0.24 0.36 0.012", 0.004)),
    place({ at: [-0.13, 0.02, 0.06], roll: 22, yaw: 6, pitch: 10 }, paper.box("0 0.18", "0.22 0.34 0.012", 0.004)),
    scatter(6, 3, (next, i) => place({ at: FALL[i], size: 0.052, yaw: next(-45, 45), roll: next(0, 90) }, coin)),
  ],
  lamps: [lamp("0.4 0.6 -0.6", 0xffc890, 0.55)],
});
