import { box, chain, glowing, paint, place, rgb, type Scene, times, type Vec } from "../../engine";
import { debris } from "../../props/debris";
import { halo, nowhere, stone } from "../stage";

const TEAL = 0x2fe0d0;

/** One bright stroke topples a whole row of blocks. */
export function clearAPath(): Scene {
  const stroke = (lift: number, from: number): Vec[] =>
    times(24, (i) => {
      const along = from + ((1 - from) * i) / 23;
      return [
        -1.75 + along * 3.4,
        lift + 1.05 - Math.sin(along * Math.PI) * 0.5,
        -0.2 - Math.sin(along * Math.PI) * 0.5,
      ];
    });
  const blocks = times(5, (i) =>
    place(
      { at: [-1.25 + i * 0.58, 0.12 * (4 - i) * (i % 2), 0.3], roll: -44 + i * 9, yaw: 20 + i * 7 },
      paint(stone, box([0, 0.6, 0], [0.34, 1.2, 0.3], 0.02)),
    ),
  );
  return nowhere(TEAL, {
    camera: { at: [0, 0.6, -4.3], aim: [0, 0.75, 0], fov: 30 },
    fog: halo(rgb(TEAL, 1.1), [0, 0.03], 0.6),
    lights: [
      { at: [0, 0.75, -0.9], color: rgb(TEAL, 1.1), size: 0.2 },
      { at: [0.6, 2, 2.4], color: rgb(TEAL, 14), size: 0.2 },
    ],
    parts: [
      blocks,
      paint(glowing(rgb(0xc8fff8, 5)), ...chain(stroke(0, 0), 0.004, 0.06)),
      paint(
        glowing(rgb(TEAL, 3)),
        ...chain(stroke(0.13, 0.2), 0.002, 0.018),
        ...chain(stroke(-0.12, 0.35), 0.002, 0.014),
      ),
      debris(stone, 40, [-0.3, 1.2, 0.2], [1.5, 0.4, 0.4], 0.11),
    ],
  });
}
