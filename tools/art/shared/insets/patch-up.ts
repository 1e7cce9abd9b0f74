import { clouds, gunmetal, halo, lamp, noise, painted, place, rgb, stripe, stuff } from "../../recipe";
import { nowhere } from "../stage";

const GREEN = 0x4fe05a;
const tin = stuff(([x, y, z]) => {
  const [a, b] = [Math.abs(x), Math.abs(y - 0.19)];
  if (z < -0.07 && Math.max(a, b) < 0.115 && Math.min(a, b) < 0.038)
    return { color: rgb(0x128a2a), glow: rgb(0x10c030, 0.22) };
  const wear = clouds(x * 40, y * 40, z * 40) + Math.max(a - 0.2, b - 0.13, 0) * 3;
  const isChipped = wear > 0.76 || Math.abs(z + 0.02) < 0.004;
  return { color: isChipped ? rgb(0x2a2622) : rgb(0xd8d2c2, 0.3 + clouds(x * 8, y * 5)), gloss: 0.3 };
});
const gauze = painted(([x, y, z]) => {
  const isTurn = z < -0.058 && stripe(Math.hypot(x, y - 0.085), 0.016) < 0.003;
  return rgb(0xf0e8d6, isTurn ? 0.35 : 0.7 + 0.3 * noise(x * 200, y * 200, z * 200));
});
const END =
  "0.02 0.168, 0.075 0.13, 0.12 0.03, 0.17 0.012, 0.22 0.025, 0.3 0, 0.22 0.02, 0.17 0.007, 0.115 0.027, 0.07 0.127";

/** A dented first-aid tin and a roll of gauze. */
export default nowhere({
  accent: GREEN,
  props: [
    tin.box("0 0.185", "0.52 0.37 0.17", 0.035),
    gunmetal.rod("-0.09 0.36, -0.07 0.425, 0.07 0.425, 0.09 0.36", 0.012),
    gunmetal.box("-0.17 0.355 -0.05, 0.17 0.355 -0.05", "0.04 0.05 0.08", 0.008),
  ],
  pose: { at: [-0.1, 0, 0.04], yaw: 22 },
  extras: place(
    { at: [0.25, 0, -0.1], yaw: 28 },
    gauze.disc("0 0.085", 0.085, 0.12, 0.022),
    gauze.slab(END, 0.11, 0.002),
  ),
  lamps: [
    lamp("-0.9 1 -0.45", 0xfff4e4, 2, { aim: "0 0.15", cone: 30, size: 0.1 }),
    lamp("0.6 0.8 0.8", GREEN, 1.2, { size: 0.1 }),
    lamp("-0.15 0.19 -0.2", GREEN, 0.012, { size: 0.04, haze: 0.1 }),
  ],
  fog: { ...halo(rgb(GREEN, 0.36), [-0.05, -0.04]), depth: 5 },
  motes: [{ count: 60, near: 0.9, far: 2, size: 0.002, streak: [0, 0.008, 0], glow: rgb(GREEN, 0.9) }],
  view: { at: "0 0.34 -1.3", aim: "0 0.2", fov: 28 },
});
