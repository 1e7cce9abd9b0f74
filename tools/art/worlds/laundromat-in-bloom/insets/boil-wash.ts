import {
  ball,
  disc,
  glowing,
  limb,
  type Material,
  matte,
  paint,
  place,
  random,
  rgb,
  roughen,
  type Scene,
  times,
} from "../../../engine";
import { MINT } from "../palette";
import { gleam, spores } from "../props/fungus";
import { hoop } from "../props/machines";
import { chrome, cloth, enamel, rubber } from "../props/materials";
import { closeUp } from "../props/stage";

/** A copper at a rolling boil, with a shirt going in. */
export function boilWash(): Scene {
  const next = random(5);
  const pot = place(
    { at: [0, 0.2, 0], pitch: 90 },
    paint(enamel(0xc8642c), disc([0, 0, 0], 0.23, 0.22)),
    place({ at: [0, 0, -0.11] }, paint(chrome, hoop(0.23, 0.014))),
    [-0.26, 0.26].map((x) => place({ at: [x, 0, -0.06] }, paint(chrome, hoop(0.055, 0.011)))),
    paint(rubber, disc([0, 0, 0.18], 0.2, 0.04)),
  );
  const foam: Material = () => ({ color: rgb(0xf0fff6), glow: rgb(MINT, 0.1), gloss: 0.4 });
  const bubbles = times(90, () => {
    const [angle, r] = [next(0, 6.28), 0.22 * Math.sqrt(next())];
    return ball([Math.cos(angle) * r, 0.32 + next(0, 0.2) * (0.24 - r), Math.sin(angle) * r], next(0.012, 0.036));
  });
  const jets = times(60, (i) => {
    const [x, z] = [Math.cos(i * 0.1047), Math.sin(i * 0.1047)];
    return limb([x * 0.19, 0.045, z * 0.19], [x * 0.238, next(0.075, 0.125), z * 0.238], 0.009, 0.001);
  });
  const scene = closeUp(
    [
      pot,
      paint(
        foam,
        ...bubbles,
        ...times(9, (i) => ball([-0.09 + next(-0.02, 0.02), 0.31 - i * 0.014, -0.232], 0.026 - i * 0.002)),
      ),
      paint(glowing(rgb(0x58a8ff, 3)), ...jets),
      paint(matte(rgb(0xc89a5c)), limb([0.04, 0.3, 0], [0.3, 0.6, 0.05], 0.015)),
      paint(
        cloth(0xe8e0e8, 0xe03a90, 0.05),
        roughen(limb([0.17, 0.46, 0], [0.1, 0.32, -0.03], 0.035, 0.075), 0.04, [30, 5, 30]),
      ),
    ],
    [
      gleam([0, 0.06, -0.36], 0x58a8ff, 0.02, 0.06),
      gleam([0.6, 0.5, -0.6], 0xffd0a0, 0.5, 0),
      gleam([-0.05, 0.52, 0.1], 0xffffff, 0.03, 0.25),
    ],
    { at: [0.1, 0.55, -1.4], aim: [0, 0.26, 0] },
  );
  return { ...scene, motes: [{ ...spores(0xffffff, 120, 1.4), streak: [0.002, 0.012, 0], glow: rgb(MINT, 0.3) }] };
}
