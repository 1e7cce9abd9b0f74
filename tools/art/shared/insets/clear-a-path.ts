import { box, type Parts, type Point, place, rgb, roughen, spots, times } from "../../engine";
import { debris } from "../../props/debris";
import { halo, lamp, neon, type Stuff } from "../../recipe";
import { nowhere, stone } from "../stage";

const TEAL = 0x2fe0d0;
const post = (height: number): Parts => stone.shape(roughen(box("0 0", [0.28, height, 0.26], 0.015), 0.03, "7 7 7"));

/** A crescent that sags across the frame, pointed at both ends and fullest toward +X. */
function crescent(light: Stuff, lift: number, width: number, reach: number): Parts {
  const edge = times(56, (i): Point => {
    const [along, side] = i < 28 ? [i / 28, 1] : [2 - i / 28, -1];
    const x = (along * 2 - 1) * reach;
    return [x, lift + x * x * 0.17 + side * width * Math.sin(along ** 1.6 * Math.PI)];
  });
  return light.slab(edge, 0.01, 0, -0.4);
}

/** One bright stroke cuts a whole row of posts and sends their tops flying. */
export default nowhere({
  accent: TEAL,
  props: spots("-0.94 1.42 -115, -0.39 1.3 -78, 0.16 1.2 -55, 0.71 1.1 -36, 1.26 1.2 -20").map(
    ([flown, y, roll], i) => {
      const x = (i - 2) * 0.58,
        cut = 0.5 + x * x * 0.15;
      return [
        place({ at: [x, cut / 2 - 0.05, 0], roll: -14 + i * 2, yaw: 20 }, post(cut)),
        place({ at: [flown, y, 0], roll, yaw: 25 }, post(0.46)),
      ];
    },
  ),
  extras: [
    crescent(neon(0xc8fff8, 3), 0.66, 0.085, 1.6),
    crescent(neon(TEAL, 2), 0.5, 0.012, 1.45),
    debris(stone, 70, "0 1", "1.7 0.35 0.3", 0.1),
  ],
  lamps: [lamp("0.2 0.75 -0.9", TEAL, 0.6), lamp("0.6 2 2.4", TEAL, 14)],
  fog: halo(rgb(TEAL, 1.2), [0, 0.07], 0.65),
  view: { at: "0 0.6 -4.2", aim: "0 0.85", roll: 5 },
});
