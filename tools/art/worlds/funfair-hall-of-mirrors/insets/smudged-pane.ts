import { clouds, mix, outline, profile, rgb, smooth } from "../../../recipe";
import { glass, mirrorOf } from "../props/glass";
import { inFunfair } from "../props/stage";

const FINGERS = [
  [-0.5, 0.92],
  [-0.26, 1.38],
  [-0.03, 1.5],
  [0.2, 1.43],
  [0.4, 1.22],
].map(([x, y]) =>
  outline([
    [x * 0.4, 0.62 + (y - 0.9) * 0.55],
    [x, y],
  ]),
);
const print = (x: number, y: number): number =>
  Math.min(Math.hypot(x, (y - 0.62) * 0.9) - 0.25, ...FINGERS.map((finger) => Math.abs(finger(x, y)) - 0.065));

/** Somebody has pressed a hand to it, from the inside. */
export default inFunfair("hall", {
  props: mirrorOf(
    profile("-0.8 0.05, 0.8 0.05, 0.8 1.75, -0.8 1.75"),
    glass(
      (x, y, light) =>
        mix(light, rgb(0xffe8f8, 0.9), smooth(0.03, -0.01, print(x, y)) * smooth(0.15, 0.6, clouds(x * 16, y * 9))),
      0.7,
    ),
  ),
  pose: { yaw: -16 },
});
