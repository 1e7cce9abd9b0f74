import { clouds, hash, type Material, noise, paint, place, rgb, smooth, times } from "../../engine";
import { BLANK, withEyes } from "../../journey/walker/face";
import { type Guise, tones } from "../../journey/walker/guise";
import { debris } from "../../props/debris";
import { broken, candled, EGG, shell, splitting } from "./props/egg";
import { lanternString } from "./props/market";

const YOLK = 0xffc040;

const crazed: Material = ([x, y, z], n) => splitting(shell(0xf4e6c8), 0xff9a20, 3)([x * 0.8, y * 0.6 + 0.6, z], n);
const lining: Material = (p, n) => ({
  ...shell(0xf4e6c8)(p, n),
  glow: rgb(YOLK, 0.03 + 0.25 * smooth(0.1, 0.7, p[1]) * clouds(p[0] * 6, p[1] * 6)),
});

/** Something looks out through the shell. */
const watching: Material = (p, n) => {
  const [x, y] = [p[0], p[1] - 0.5];
  const lid = (x / 0.25) ** 2 + Math.abs(y) / 0.12 + (noise(x * 30, y * 30) - 0.5) * 0.25;
  if (lid > 1.25) return candled(0.55, false)(p, n);
  const isDark = lid > 1 || Math.hypot(x / 0.03, y / 0.11) < 1;
  return { color: [0, 0, 0], glow: rgb(0xffe070, isDark ? 0 : 3 - lid * 2) };
};

/** The hatchery: it is breaking out of one egg, and carries a clutch of others. */
export default {
  hue: 0xffd070,
  eyes: 0xff4a20,
  palette: tones(0x241408, 0x6c4420, 0xd0a060),
  arm: { elbow: [2.05, -0.35, 0], wrist: [2.75, -0.3, -0.7], reach: 8 },
  smoke: 0.25,
  face: () => [
    paint(withEyes(crazed, 0xff4a20), BLANK),
    place({ at: [0, -0.72, -0.03], size: 1.05 }, paint(shell(0xf4e6c8), broken(0.36))),
  ],
  crest: () =>
    [-0.95, -0.68, 0.85].map((x, i) =>
      place({ at: [x, 0.02, -0.45], size: 0.42 - i * 0.05, roll: x * -12 }, paint(candled(0.8, false), EGG)),
    ),
  matter: (side, seed) => [
    place({ at: [side * 1.75, 1.45, 0.1], roll: side * 152, size: 1.55 }, paint(lining, broken(0.42))),
    place({ at: [side * 3.15, -0.2, -0.7], roll: -side * 8, yaw: side * 10, size: 1.55 }, paint(watching, EGG)),
    times(7, (i) =>
      place(
        {
          at: [side * (2.1 + hash(i, seed) * 1.5), 1.35 + hash(i, seed, 1), 0.5],
          roll: hash(i, seed, 2) * 360,
          pitch: 30,
          size: 0.3 + hash(i, 3) * 0.4,
        },
        paint(lining, broken(0.25)),
      ),
    ),
    lanternString([side * 0.7, -0.5, -0.5], [side * 3.5, -0.75, -0.6], 5, 0.36),
    debris(lining, 40 + seed, [side * 2.4, 1, 0], [1.4, 1.5, 0.4], 0.2),
  ],
  yaw: -14,
} satisfies Guise;
