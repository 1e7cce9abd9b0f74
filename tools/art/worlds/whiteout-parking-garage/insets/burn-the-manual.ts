import { flames } from "../../../props/flames";
import { clouds, hash, lamp, place, plain, rgb, smooth, stripe, stuff, times } from "../../../recipe";
import { closeUp } from "../props/stage";

const page = stuff(([x, , z]) => {
  const burn = z + x * 0.25 + clouds(x * 22, z * 22) * 0.2 - 0.19;
  const isPrint = stripe(z, 0.018) < 0.003 && x > 0.04 && x < 0.26 && hash((x * 40) | 0, Math.round(z / 0.018)) < 0.8;
  const glow = rgb(0xff6a1a, 4 * smooth(0.007, 0, Math.abs(burn)));
  return { color: rgb(isPrint ? 0x6a6258 : 0xcfc6b0, smooth(0.01, -0.05, burn) + 0.01), glow };
});

/** An open book burns from its far edge. */
export default closeUp({
  props: [
    plain(0x7a2018).box("0 -0.014", "0.66 0.014 0.4", 0),
    [2, 5, 8, 12, 30, 166, 171, 175, 178].map((roll) => place({ roll }, page.box("0.15 0", "0.3 0.006 0.37", 0))),
  ],
  pose: { at: [0, 0.09, 0], pitch: -26, yaw: -16 },
  extras: times(2, (i) => place({ at: [0.1 - i * 0.26, 0.15, 0.1], size: 0.38 - i * 0.16 }, flames(13 - i * 5))),
  lamps: [lamp("0.02 0.34 -0.04", 0xff9440, 0.06, { size: 0.05, haze: 0.16 })],
  motes: [{ count: 70, near: 1.1, far: 1.7, size: 0.0016, streak: [0.008, 0.018, 0], glow: rgb(0xff8a30, 2) }],
  view: { at: "0.1 0.46 -1.35", aim: "0 0.23" },
});
