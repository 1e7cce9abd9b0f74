import { clouds, glint, rgb, stripe, stuff } from "../../../recipe";
import { ACID, SILVER } from "../palette";
import { inFunfair } from "../props/stage";

const floss = stuff(([x, y, z]) => {
  const threads = clouds(x * 3, (y + x * 0.4) * 26, z * 3);
  return { color: rgb(0xff8ad0, 0.3 + threads), glow: rgb(0xff5ab8, threads * 0.35) };
});
const cone = stuff(([x, y]) => ({ color: rgb(stripe(y + x, 0.2) < 0.05 ? ACID : SILVER, 0.8) }));

/** Spun sugar on a paper cone. */
export default inFunfair("tent", {
  props: [
    floss.blob(
      [
        ["-0.1 1.05, 0.1 1.1", 0.42],
        ["0.15 1.4, -0.12 1.42", 0.34],
        ["0 1.72, 0.06 1.75", 0.2],
      ],
      0.2,
    ),
    cone.lathe("0.015 0, 0.15 0.8"),
  ],
  pose: { roll: -24 },
  view: { zoom: 1.2 },
  extras: [glint("-0.6 1.5 -0.3", 0.14, ACID), glint("0.55 0.85 -0.3", 0.1)],
});
