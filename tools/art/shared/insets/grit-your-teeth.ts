import { chain, limb, paint, rgb, type Scene, type Shape, times, type Vec } from "../../engine";
import { survivor } from "../../props/survivor";
import { halo, nowhere } from "../stage";

const CRIMSON = 0xff3050;

/** An arching stem with thorns along both sides. */
function bramble(index: number): Shape[] {
  const [foot, reach, height] = [-1.9 + index * 0.55, index % 2 ? -1.3 : 1.5, 0.75 + ((index * 7) % 5) * 0.24];
  const stem = times(15, (i): Vec => {
    const along = i / 14;
    return [
      foot + reach * along + Math.sin(along * 9 + index) * 0.05,
      Math.sin(along * 2.5) * height,
      index % 3 ? 0.5 : -0.45,
    ];
  });
  const thorns = stem
    .slice(1)
    .map(([x, y, z], i) =>
      limb([x, y, z], [x + Math.cos(i * 2.6) * 0.13, y + Math.sin(i * 2.6) * 0.13, z], 0.022, 0.001),
    );
  return [...chain(stem, 0.032, 0.008), ...thorns];
}

/** The player forces a way through brambles, an arm across the face. */
export function gritYourTeeth(): Scene {
  return nowhere(CRIMSON, {
    camera: { at: [0, 0.5, -4], aim: [0, 0.85, 0], fov: 30 },
    fog: halo(rgb(0xff9a8a, 2), [0, 0.06], 0.5),
    lights: [{ at: [0.4, 1.4, 2.4], color: rgb(CRIMSON, 20), size: 0.2 }],
    parts: [
      paint(() => ({ color: rgb(0x5a0c18) }), ...[0, 1, 2, 5, 6, 7, 8].flatMap(bramble)),
      survivor(
        {
          hip: [-0.12, 0.8, 0],
          neck: [0.14, 1.28, 0],
          arms: ["0.44 1.26 -0.2, 0.44 1.58 -0.1", "-0.16 1.06 0.2, -0.42 0.92 0.2"],
          legs: ["0.24 0.52 -0.1, 0.22 0.08 -0.1, 0.38 0.04 -0.1", "-0.36 0.44 0.1, -0.72 0.16 0.1, -0.62 0.03 0.1"],
          scarf: "-0.06 1.42 0, -0.34 1.46 0, -0.62 1.4 0",
        },
        CRIMSON,
      ),
    ],
  });
}
