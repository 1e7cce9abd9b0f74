import { box, carve, clouds, disc, type Material, paint, place, random, rgb, route, type Scene } from "../../../engine";
import { AMBER, YOLK } from "../palette";
import { lamp, onCounter } from "../props/stage";

export function redEnvelope(): Scene {
  const paper: Material = ([x, y]) => {
    const seal = Math.hypot(x * (1 + (y - 0.16) * 2.5), (y - 0.16) * 0.78);
    const flap = Math.abs(y - 0.26 - Math.abs(x) * 0.5);
    const gilt = seal < 0.042 || Math.abs(seal - 0.06) < 0.004 || flap < 0.004;
    return gilt
      ? { color: rgb(YOLK), glow: rgb(AMBER, 0.5) }
      : { color: rgb(0xd8200f, 0.6 + clouds(x * 30, y * 30) * 0.6) };
  };
  const gold: Material = ([x, y]) => ({
    color: rgb(0xe0a838, Math.abs(Math.hypot(x, y) - 0.78) < 0.06 ? 0.3 : 1),
    glow: rgb(AMBER, 0.12),
    gloss: 0.3,
  });
  const coin = paint(gold, carve(disc([0, 0, 0], 1, 0.16), box([0, 0, 0], [0.5, 0.5, 1])));
  const next = random(3);
  return onCounter(
    [
      place(
        { at: [-0.06, 0.04, 0], roll: -26, yaw: -14, pitch: 10 },
        paint(paper, box([0, 0.18, 0], [0.24, 0.36, 0.012], 0.004)),
      ),
      place(
        { at: [-0.13, 0.02, 0.06], roll: 22, yaw: 6, pitch: 10 },
        paint(paper, box([0, 0.18, 0], [0.22, 0.34, 0.012], 0.004)),
      ),
      route("0.19 0.37 0.06, 0.29 0.31 0, 0.35 0.2 -0.03, 0.25 0.17 -0.1, 0.36 0.055 -0.1, 0.18 0.05 -0.16").map((at) =>
        place({ at, size: 0.052, yaw: next(-45, 45), roll: next(0, 90) }, coin),
      ),
    ],
    [lamp([0.4, 0.6, -0.6], 0xffc890, 0.55)],
  );
}
