import { add, cracks, neon, orbit, place, plain, rgb, scale, scatter, smooth, wheel } from "../../../recipe";
import { ACID, MAGENTA } from "../palette";
import { gleam } from "../props/fungus";
import { closeUp } from "../props/stage";

const husk = plain(0x3a0c30, 0.3).lit(([x, y, z]) => {
  const net = smooth(0.14, 0.02, cracks((x / (0.25 - z)) * 7 + 9, (y / (0.25 - z)) * 7 + 9));
  return rgb(MAGENTA, 0.06 + 1.44 * net);
});
const hairs = scatter(260, 2, (next, i) => {
  const y = 1 - (i + 0.5) / 130;
  const out = orbit(i * 2.4, Math.sqrt(1 - y * y), y * 1.12);
  return neon(0xff8fd0, 0.9).rod([scale(out, 0.145), scale(out, next(0.158, 0.178))], 0.003, 0.0006);
});
const shoots = [0.5, 2.7, 3.6, 5.8].map((heading, i) => {
  const points = [wheel(heading, 0.13)];
  for (let step = 0; step < 26; step++) {
    const angle = heading + (i % 2 ? 1 : -1) * (Math.sin(step * 0.35) * 0.5 + (step / 15) ** 3.4);
    points.push(add(points[step], wheel(angle, (i % 3 ? 0.014 : 0.018) * (1 - step / 40))));
  }
  return neon(ACID, 1.3).rod(points, 0.011, 0.002);
});
const globe = [husk.ball("0 0", "0.15 0.168 0.15"), hairs];

/** One spore from very close: a netted husk that has begun to sprout. */
export default closeUp({
  props: [globe, shoots],
  pose: { at: [0, 0.4, 0], roll: -6, size: 1.2 },
  extras: [place({ at: [-0.48, 0.6, 0.4], size: 0.45 }, globe), place({ at: [0.66, 0.33, 0.6], size: 0.36 }, globe)],
  lamps: [gleam("0.2 0.3 0.4", MAGENTA, 0.1, 0.06)],
  view: { at: "0 0.38 -1.45", aim: "0 0.4" },
});
