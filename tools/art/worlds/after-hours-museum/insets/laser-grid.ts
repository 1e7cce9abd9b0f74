import { times } from "../../../recipe";
import { exhibit, gilt, laser } from "../props/gallery";

/** Beams criss-cross between two gilt posts. */
export default exhibit({
  props: [
    [-1, 1].map((x) => [
      gilt.lathe("0.2 0, 0.08 0.15, 0.08 1.6, 0.14 1.66, 0.01 1.8", [x, 0, 0]),
      times(5, (i) => laser.ball([[x * 0.9, 0.3 + i * 0.3, 0]], 0.035)),
    ]),
    [2, 0, 4, 1, 3].map((to, i) =>
      [to, (to + 3) % 5].map((end) => laser.rod(`-0.9 ${0.3 + i * 0.3}, 0.9 ${0.3 + end * 0.3}`, 0.007)),
    ),
  ],
  pose: { yaw: 14 },
  key: 0.7,
});
