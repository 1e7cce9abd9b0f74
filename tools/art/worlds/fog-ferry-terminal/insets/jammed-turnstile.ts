import { lamp, limb, place, plain, roughen, scatter } from "../../../recipe";
import { FOG, PORT } from "../palette";
import { pendantLamp } from "../props/harbour";
import { indoors } from "../props/stage";
import { turnstile } from "../props/terminal";

const weed = scatter(9, 3, (next, i) => {
  const x = 0.42 + i * 0.04;
  return roughen(limb([x, 0.86, -0.1], [x, next(0.4, 0.72), -0.11], 0.022, 0.005), 0.025, "30 14 30");
});

/** Two turnstiles show red, and the nearer has weed on its arm. */
export default indoors({
  props: [turnstile(), plain(0x4c7a2a, 0.5).shape(weed)],
  pose: { at: [-0.4, 0, 0], yaw: -4 },
  extras: [-1.5, 0.7].map((x) => place({ at: [x, 0, 0.05], yaw: -4 }, turnstile())),
  lamps: [
    pendantLamp([0.5, 2.3, -0.7], 4.5, 0.008).light,
    lamp("-0.35 0.82 -0.55", PORT, 0.04, { size: 0.04, haze: 0.15 }),
    lamp("-2 2.4 2.5", FOG, 12, { size: 0.3 }),
  ],
  view: { at: "0.9 1.05 -3.1", aim: "0.1 0.66", fov: 25, roll: 3, blur: 0.005 },
});
