import { rgb, smooth, stripe, stuff, times } from "../../../recipe";
import { orange, shoal } from "../props/life";
import { jet, sunk } from "../props/water";

const tile = stuff(([x, y], n) => ({
  color: rgb(
    n[1] > 0.5 ? 0xe0f8ff : 0x4c78b8,
    0.3 + 0.5 * smooth(0, 0.015, Math.min(stripe(x + 0.09, 0.17), stripe(y + 0.05, 0.11))),
  ),
}));

/** Water pours down a flight of steps. */
export default sunk({
  props: [
    times(6, (i) => [
      tile.box([[i * 0.34 - 0.85, (i + 1) * 0.11, 0]], [0.34, (i + 1) * 0.22, 1.2]),
      jet(
        [i * 0.34 - 0.8, (i + 1) * 0.22 + 0.04, -0.2],
        [i * 0.34 - 1.3, (i + 1) * 0.22 + 0.06, -0.3],
        0.16,
        0.3,
        5 + i,
      ),
    ]),
    orange.rod("-0.9 0.2 -0.55, -0.9 0.85 -0.55, 0.85 1.95 -0.55, 0.85 1.3 -0.55", 0.04),
    orange.rod("0 0.8 -0.55, 0 1.41 -0.55", 0.035),
  ],
  pose: { yaw: -35 },
  view: { tilt: 16, zoom: 1.2 },
  extras: shoal([-1.3, 1.4, 0.6], [0.5, 0.3, 0.2], 0.3, 5, orange),
});
