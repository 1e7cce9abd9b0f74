import { bone, mix, noise, place, rgb, scale, smooth, stuff, times, type Vec } from "../../../recipe";
import { CORAL } from "../palette";
import { eye, navy, orange } from "../props/life";
import { bubbles, sunk } from "../props/water";

const skin = stuff(([x, y, z]) => ({
  color: mix(rgb(0xfff0d8), rgb(CORAL, noise(x * 14, y * 14, z * 14) > 0.68 ? 0.1 : 0.9), smooth(-0.25, 0, y)),
  glow: rgb(CORAL, 0.04),
}));

/** Blown up to a ball of spines. */
export default sunk({
  swims: true,
  props: [
    skin.ball("0 0", 0.7),
    times(110, (i) => {
      const y = 1 - (i + 0.5) / 55,
        out: Vec = [Math.cos(i * 2.4) * Math.sqrt(1 - y * y), y, Math.sin(i * 2.4) * Math.sqrt(1 - y * y)];
      return bone.rod([scale(out, 0.68), scale(out, 0.92)], 0.03, 0.002);
    }),
    orange.slab("0.6 0, 1.15 0.3, 1.08 0, 1.15 -0.3", 0.03),
    eye("-0.2 0.2 -0.6", 0.15),
    eye("-0.6 0.2 -0.28", 0.13),
    place({ yaw: 42 }, orange.ring("0 -0.12 -0.72", 0.08, 0.04), navy.ball("0 -0.12 -0.68", 0.07)),
  ],
  extras: bubbles("-1 -0.1", 0.9, 0.09, 7),
});
