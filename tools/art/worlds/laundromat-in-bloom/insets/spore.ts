import {
  add,
  ball,
  chain,
  cracks,
  glowing,
  limb,
  type Material,
  mix,
  paint,
  place,
  random,
  rgb,
  type Scene,
  scale,
  smooth,
  times,
  type Vec,
} from "../../../engine";
import { ACID, MAGENTA } from "../palette";
import { gleam } from "../props/fungus";
import { closeUp } from "../props/stage";

/** One spore from very close: a netted husk that has begun to sprout. */
export function spore(): Scene {
  const husk: Material = ([x, y, z]) => {
    const net = smooth(0.14, 0.02, cracks((x / (0.25 - z)) * 7 + 9, (y / (0.25 - z)) * 7 + 9));
    return { color: rgb(0x3a0c30), glow: mix(rgb(MAGENTA, 0.06), rgb(MAGENTA, 1.5), net), gloss: 0.3 };
  };
  const next = random(2);
  const hairs = times(260, (i) => {
    const y = 1 - (i + 0.5) / 130,
      r = Math.sqrt(1 - y * y);
    const out: Vec = [Math.cos(i * 2.4) * r, y * 1.12, Math.sin(i * 2.4) * r];
    return limb(scale(out, 0.145), scale(out, next(0.158, 0.178)), 0.003, 0.0006);
  });
  const shoots = [0.5, 2.7, 3.6, 5.8].flatMap((heading, i) => {
    const points: Vec[] = [[Math.cos(heading) * 0.13, Math.sin(heading) * 0.13, 0]];
    for (let step = 0; step < 26; step++) {
      const angle = heading + (i % 2 ? 1 : -1) * (Math.sin(step * 0.35) * 0.5 + (step / 15) ** 3.4);
      points.push(add(points[step], [Math.cos(angle), Math.sin(angle), 0], (i % 3 ? 0.014 : 0.018) * (1 - step / 40)));
    }
    return chain(points, 0.011, 0.002);
  });
  const globe = [paint(husk, ball([0, 0, 0], [0.15, 0.168, 0.15])), paint(glowing(rgb(0xff8fd0, 0.9)), ...hairs)];
  return closeUp(
    [
      place({ at: [0, 0.4, 0], roll: -6, size: 1.2 }, globe, paint(glowing(rgb(ACID, 1.3)), ...shoots)),
      place({ at: [-0.48, 0.6, 0.4], size: 0.45 }, globe),
      place({ at: [0.66, 0.33, 0.6], size: 0.36 }, globe),
    ],
    [gleam([0.2, 0.3, 0.4], MAGENTA, 0.1, 0.06)],
    { at: [0, 0.38, -1.45], aim: [0, 0.4, 0] },
  );
}
