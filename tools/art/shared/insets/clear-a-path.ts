import {
  box,
  cutout,
  glowing,
  type Material,
  type Parts,
  type Point,
  paint,
  place,
  rgb,
  roughen,
  type Scene,
  times,
} from "../../engine";
import { debris } from "../../props/debris";
import { halo, nowhere, stone } from "../stage";

const TEAL = 0x2fe0d0;

/** A crescent that sags across the frame, pointed at both ends and fullest toward +X. */
function crescent(material: Material, lift: number, width: number, reach: number): Parts {
  const edge = (side: number): Point[] =>
    times(28, (i) => {
      const along = (side > 0 ? i : 28 - i) / 28;
      const x = (along * 2 - 1) * reach;
      return [x, lift + x * x * 0.17 + side * width * Math.sin(along ** 1.6 * Math.PI)];
    });
  return place({ at: [0, 0, -0.4] }, paint(material, cutout([...edge(1), ...edge(-1)], 0.01)));
}

/** One bright stroke cuts a whole row of posts and sends their tops flying. */
export function clearAPath(): Scene {
  const posts = times(5, (i) => {
    const x = (i - 2) * 0.58;
    const cut = 0.5 + x * x * 0.15;
    const post = (height: number): Parts =>
      paint(stone, roughen(box([0, 0, 0], [0.28, height, 0.26], 0.015), 0.03, [7, 7, 7]));
    return [
      place({ at: [x, cut / 2 - 0.05, 0], roll: -14 + i * 2, yaw: 20 }, post(cut)),
      place(
        { at: [x + 0.22 - i * 0.03, [1.42, 1.3, 1.2, 1.1, 1.2][i], 0], roll: [-115, -78, -55, -36, -20][i], yaw: 25 },
        post(0.46),
      ),
    ];
  });
  return nowhere(TEAL, {
    camera: { at: [0, 0.6, -4.2], aim: [0, 0.85, 0], fov: 30, roll: 5 },
    fog: halo(rgb(TEAL, 1.2), [0, 0.07], 0.65),
    lights: [
      { at: [0.2, 0.75, -0.9], color: rgb(TEAL, 0.6), size: 0.2 },
      { at: [0.6, 2, 2.4], color: rgb(TEAL, 14), size: 0.2 },
    ],
    parts: [
      posts,
      crescent(glowing(rgb(0xc8fff8, 3)), 0.66, 0.085, 1.6),
      crescent(glowing(rgb(TEAL, 2)), 0.5, 0.012, 1.45),
      debris(stone, 70, [0, 1, 0], [1.7, 0.35, 0.3], 0.1),
    ],
  });
}
