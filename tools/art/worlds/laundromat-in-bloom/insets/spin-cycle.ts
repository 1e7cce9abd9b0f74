import { add, clouds, neon, place, plain, rgb, scatter, smooth, times, wheel } from "../../../recipe";
import { ACID, MAGENTA, MINT } from "../palette";
import { gleam } from "../props/fungus";
import { swirl, washer } from "../props/machines";
import { room } from "../props/stage";

const vortex = plain(0x06100e, 0.5).lit(([x, y]) => {
  const r = Math.hypot(x, y);
  const arm = Math.sin(Math.atan2(y, x) * 2 + Math.sqrt(r) * 30 + clouds(x * 18, y * 18) * 2);
  return add(rgb(arm > 0 ? ACID : MAGENTA, Math.abs(arm) ** 4 * 1.1), rgb(0xffffff, 2), smooth(0.04, 0, r));
});
const flung = scatter(26, 8, (next, i) => {
  const [start, r] = [next(0, 6.28), next(0.28, 0.46)];
  const path = times(5, (k) => add([0, 0.46, -0.08], wheel(start - k * 0.09, r)));
  return neon(i % 3 ? ACID : MAGENTA, 2).rod(path, 0.005, 0.001);
});

/** A washer door from close by, flinging off a spiral of spores. */
export default room({
  mold: 0.3,
  props: [washer({ glass: vortex }), flung],
  extras: [-0.72, 0.72].map((x) => place({ at: [x, 0, 0.04] }, washer({ glass: swirl(MINT, 0.06), hex: 0x4f8f7a }))),
  lamps: [gleam("0 0.46 -0.3", ACID, 0.02)],
  view: { at: "0.42 0.55 -1.35", aim: "0 0.47", roll: -9 },
});
