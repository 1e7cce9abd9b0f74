import { debris } from "../../props/debris";
import { curve } from "../../props/forms";
import { RISING } from "../../props/stances";
import { survivor } from "../../props/survivor";
import { halo, lamp, neon, rgb, scatter, times, type Vec, wheel } from "../../recipe";
import { nowhere } from "../stage";

const ROSE = 0xff8fb4;
const gusts = scatter(13, 9, (next, gust) => {
  const [radius, width] = [next(0.72, 1.2), next(0.008, 0.026)];
  const circle = curve(19, (t) => wheel(gust * 2.4 + t * 2.2, radius * (0.85 + t * 0.3)));
  const path = circle.map(([x, y]): Vec => [x * 1.15, 0.8 + y * 0.72, 0.6]);
  const girth = (i: number): number => 0.001 + width * Math.sin((i / 18) ** 2 * Math.PI);
  return times(18, (i) => neon(0xffc4d8, 1.6).rod(path.slice(i, i + 2), girth(i), girth(i + 1)));
});

/** The player rises from one knee inside a turning wind. */
export default nowhere({
  accent: ROSE,
  props: survivor(RISING, ROSE),
  extras: [gusts, debris(neon(ROSE, 0.8), 44, "0 0.9 0.8", "2.2 1.1 0.3", 0.07)],
  lamps: [lamp("0.3 1.5 1.4", ROSE, 7)],
  fog: halo(rgb(ROSE, 0.9), [0, 0.07], 0.42),
  view: { at: "0 0.45 -3.4", aim: "0 0.72" },
});
