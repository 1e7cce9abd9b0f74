import { add, chain, limb, matte, type Parts, paint, rgb, type Scene, sub, times, unit, type Vec } from "../../engine";
import { survivor } from "../../props/survivor";
import { halo, nowhere } from "../stage";

const LIME = 0xb8dc3c;
const CRIMSON = 0xff2038;

/** A stem that curls inward about `centre`, from the angle `start` through `turn`, with thorns on alternate sides. */
function bramble(centre: Vec, radius: number, start: number, turn: number): Parts {
  const steps = Math.round(Math.abs(turn) * radius * 11);
  const stem = times(steps + 1, (i): Vec => {
    const angle = start + (turn * i) / steps;
    return add(centre, [Math.cos(angle), Math.sin(angle), 0], radius * (1 - (0.6 * i) / steps));
  });
  const thorns = times(Math.floor(steps / 2), (i) => {
    const root = stem[i * 2 + 1];
    const [dx, dy] = unit(sub(root, stem[i * 2]));
    return limb(root, add(root, [-dy, dx, 0], (i % 2 ? 1 : -1) * (0.17 - (0.16 * i) / steps)), 0.032, 0.001);
  });
  return paint(matte(rgb(0x22241a)), ...chain(stem, 0.042, 0.012), ...thorns);
}

/** The player forces a way through brambles, an arm across the face. */
export function gritYourTeeth(): Scene {
  return nowhere(LIME, {
    camera: { at: [0, 0.6, -3.6], aim: [0, 0.95, 0], fov: 30 },
    fog: halo(rgb(LIME, 1.1), [0, 0.1], 0.54),
    lights: [{ at: [0.4, 1.4, 2.4], color: rgb(LIME, 12), size: 0.2 }],
    parts: [
      bramble([0.88, 1.02, 0.1], 0.68, -1.5, 7.2),
      bramble([1.25, 0.35, -0.2], 0.8, 3.7, -3.8),
      bramble([-1, 0.85, 0.1], 0.62, 4.1, -6.4),
      bramble([-0.45, -0.1, -0.35], 0.8, 3.2, -2.6),
      bramble([0.8, 1.2, 0.5], 1.2, -0.9, 3.2),
      bramble([-0.95, 1.45, 0.5], 0.8, 3.8, -3.4),
      survivor(
        {
          hip: [-0.2, 0.76, 0],
          neck: [0.06, 1.22, 0],
          arms: ["0.38 1.16 -0.2, 0.36 1.44 -0.1", "-0.28 1 0.2, -0.54 0.9 0.2"],
          legs: ["0.2 0.52 -0.1, 0.18 0.08 -0.1, 0.34 0.04 -0.1", "-0.42 0.42 0.1, -0.78 0.16 0.1, -0.68 0.03 0.1"],
          scarf: "-0.14 1.36 -0.1, -0.38 1.38 -0.1, -0.62 1.28 0, -0.84 1.3 0.05",
        },
        CRIMSON,
      ),
    ],
  });
}
