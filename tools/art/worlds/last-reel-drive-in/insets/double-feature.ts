import { box, carve, disc, mirror, type Parts, place, polar, type Stuff, times } from "../../../recipe";
import { black, red, white } from "../props/film";
import { still } from "../props/still";

const STAR = times(10, (i) => polar("0.2 0", i % 2 ? 0.11 : 0.27, 90 + i * 36)).map(([x, y]) => [x, y] as const);
const ticket = (card: Stuff): Parts => [
  card.shape(carve(box([0, 0, 0], [1.9, 0.95, 0.03]), mirror(disc([0.95, 0, 0], 0.16, 1)))),
  black.rod("-0.7 0.36 -0.02, 0.7 0.36 -0.02, 0.7 -0.36 -0.02, -0.7 -0.36 -0.02, -0.7 0.36 -0.02", 0.014),
  times(6, (i) => black.ball([[-0.35, i * 0.11 - 0.275, -0.02]], 0.022)),
  black.slab(STAR, 0.05, 0),
];

/** Two tickets, one of them red. */
export default still({
  stage: "air",
  props: [
    place({ at: [-0.2, 0.42, 0.2], roll: 16 }, ticket(white)),
    place({ at: [0.2, -0.3, 0], roll: -9 }, ticket(red)),
  ],
  pose: { yaw: -14 },
  view: { zoom: 1.1 },
});
