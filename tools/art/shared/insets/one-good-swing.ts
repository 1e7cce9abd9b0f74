import {
  box,
  chain,
  clouds,
  cutout,
  glowing,
  limb,
  type Material,
  matte,
  type Parts,
  type Point,
  paint,
  place,
  random,
  rgb,
  type Scene,
  smooth,
  times,
  type Vec,
} from "../../engine";
import { debris } from "../../props/debris";
import { halo, nowhere, stone } from "../stage";

const INDIGO = 0x8c98ff;
const IMPACT: Vec = [0.12, 0.86, 0];

const steel: Material = ([x, y, z]) => ({
  color: rgb(Math.abs(x) > 0.33 ? 0xa8aebc : 0x3c414c, 0.4 + clouds(x * 9, y * 9, z * 9)),
  gloss: 0.15,
});

/** A wall laid in courses. The nearer a brick is to the blow, the farther it flies. */
function burstWall(): Parts {
  const next = random(4);
  return times(13, (course) =>
    times(5, (i) => {
      const [x, y] = [0.42 + i * 0.37 + (course % 2) * 0.18, 0.085 + course * 0.175];
      const rise = y - IMPACT[1];
      const force = smooth(0.75 + i * 0.06, 0.15, Math.abs(rise));
      return place(
        {
          at: [x + force * next(0.1, 0.4 + i * 0.12), y + force * rise * 0.45, force * next(-0.4, 0.2)],
          roll: force * (rise * 90 + next(-40, 40)),
          yaw: force * next(-40, 40),
          size: 1 - force * 0.2,
        },
        paint(stone, box([0, 0, 0], [0.35, 0.155, 0.2], 0.012)),
      );
    }),
  );
}

/** A sledgehammer comes round and bursts a wall. */
export function oneGoodSwing(): Scene {
  const next = random(7);
  const trail = (radius: number, span: number): Vec[] =>
    times(12, (i) => {
      const angle = 0.28 + (span * i) / 11;
      return [-Math.sin(angle) * radius, Math.cos(angle) * radius - 1.8, 0.1];
    });
  const flash = times(22, (i): Point => {
    const reach = i % 2 ? 0.2 : next(0.45, 0.85);
    return [Math.cos((i * Math.PI) / 11) * reach, Math.sin((i * Math.PI) / 11) * reach];
  });
  return nowhere(INDIGO, {
    camera: { at: [-0.4, 0.55, -4], aim: [0, 0.85, 0], fov: 30 },
    fog: halo(rgb(INDIGO, 1.5), [0.1, 0.07], 0.52),
    lights: [
      { at: [0.4, 0.9, -0.55], color: rgb(0xdde0ff, 0.8), size: 0.1 },
      { at: [-1.2, 2.2, -1.8], color: rgb(INDIGO, 4), size: 0.3 },
      { at: [-1, 1.8, 2.4], color: rgb(INDIGO, 14), size: 0.2 },
    ],
    parts: [
      burstWall(),
      place({ at: [IMPACT[0] + 0.1, IMPACT[1], 0.35] }, paint(glowing(rgb(0xdde0ff, 3)), cutout(flash, 0.01))),
      place(
        { at: [-0.28, 1.04, -0.3], roll: -27, yaw: -12 },
        paint(steel, box([0, 0, 0], [0.86, 0.4, 0.38], 0.045)),
        paint(matte(rgb(0x8a6238)), limb([0, 0.18, 0], [0, -1, 0], 0.055, 0.065)),
        paint(
          glowing(rgb(0xc4caff, 2)),
          ...[1.66, 1.8, 1.94].flatMap((radius, i) => chain(trail(radius, 0.35 + i * 0.1), 0.016, 0.001)),
        ),
      ),
      debris(stone, 46, [0.75, 0.86, -0.3], [0.7, 0.7, 0.3], 0.11),
    ],
  });
}
