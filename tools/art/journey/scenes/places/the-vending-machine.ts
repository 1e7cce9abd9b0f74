import { box, carve, cloth, enamel, glint, iron, lamp, neon, place, soot, steel, times } from "../../../recipe";
import { pane } from "../props";
import { grass, turf, wayside } from "../wayside";

const SWEETS = [0xe83828, 0xf0c020, 0x3090e0, 0x40b858, 0xc050d0];

/** It hums alone in a field, with the best thing stuck against the glass. */
export default wayside({
  dusk: 0xd87850,
  ground: turf,
  view: { at: "-1.5 0.9 -4.5", aim: "0 1.05 0" },
  dust: 0xd0ff90,
  lamps: [
    lamp("-0.1 1.5 -0.95", 0xb8f0ff, 0.9),
    lamp("-0.1 1.2 -0.5", 0xb8f0ff, 7, { aim: "-0.2 0 -2", cone: 55, haze: 0.001 }),
  ],
  props: [
    enamel(0xb82830).shape(carve(box([0, 1, 0], [1.15, 1.95, 0.8], 0.04), box([-0.13, 1.2, -0.4], [0.74, 1.25, 0.5]))),
    pane(0x90e0ff, 1.3, 0.7).box("-0.13 1.2 -0.16", "0.74 1.25 0.02"),
    times(4, (row) => [
      iron.box([[-0.13, 0.64 + row * 0.3, -0.28]], "0.74 0.025 0.22"),
      times(4, (i) =>
        place(
          { at: [-0.4 + i * 0.18, 0.72 + row * 0.3, -0.36] },
          steel.ring("0 0", 0.06, 0.006),
          row === 2 && i === 2 ? [] : cloth(SWEETS[(i + row * 2) % 5]).box("0 0.03 0.06", "0.12 0.18 0.04", 0.018),
        ),
      ),
    ]),
    place(
      { at: [-0.03, 1.3, -0.42], roll: 32 },
      neon(0xffb830, 1.8).box("0 0", "0.13 0.2 0.03", 0.015),
      glint("0.05 0.1 -0.03", 0.13),
    ),
    soot.box("-0.13 0.33 -0.4", "0.68 0.22 0.03", 0.01),
    steel.box("0.41 1.2 -0.4", "0.2 0.7 0.02"),
    neon(0x60ff90).box("0.41 1.47 -0.41", "0.14 0.06 0.02"),
    soot.box("0.37 1.3 -0.41, 0.45 1.3 -0.41, 0.37 1.2 -0.41, 0.45 1.2 -0.41, 0.41 0.98 -0.41", "0.05 0.06 0.02"),
    soot.curve("0.5 0.2 0.3, 0.9 0.02 0, 1.4 0.03 -0.4, 1.2 0.03 -0.9", 0.015),
    grass(3),
    place({ at: [0, 0, 6] }, grass(5)),
  ],
});
