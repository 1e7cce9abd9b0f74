import { metal, noise, place, times } from "../../../recipe";
import { form, japanned } from "../props/paper";
import { onDesk } from "../props/stage";

/** It crosses a page, and drags a line of ink. */
export default onDesk({
  props: [
    place(
      { at: [0, 0.9, -0.12], roll: 24 },
      times(10, (i) =>
        metal(0xe0e0e4).ball([[0.55 - i * 0.125, 0, 0]], [0.12, 0.25 * Math.sin(0.8 + i * 0.215), 0.13]),
      ),
      japanned.ball("0.66 0.07 -0.08, 0.66 -0.07 -0.08", 0.035),
      [-1, 1].map((side) => [
        japanned.curve(`0.65 0, 0.9 ${side * 0.1}, 1.1 ${side * 0.45}`, 0.018, 0.008),
        japanned.rod(`-0.6 0, -1 ${side * 0.28}`, 0.018, 0.008),
        times(3, (i) =>
          japanned.rod(
            [
              [0.45 - i * 0.2, 0, 0],
              [0.5 - i * 0.24, side * 0.36, 0],
              [0.42 - i * 0.3, side * 0.46, 0.05],
            ],
            0.022,
            0.01,
          ),
        ),
      ]),
      japanned.rod("-0.6 0, -1.1 0", 0.018, 0.008),
    ),
  ],
  extras: [
    place(
      { at: [0, 0.85, 0.05], roll: 80, size: 1.85 },
      form((x, y) => Math.hypot(x * 1.5 + y * 0.9, y) < 0.3 + noise(x * 9, y * 9) * 0.3),
    ),
  ],
  view: { zoom: 0.98 },
});
