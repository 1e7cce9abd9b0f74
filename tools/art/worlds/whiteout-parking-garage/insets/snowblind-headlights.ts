import { lamp, neon, place, rgb } from "../../../recipe";
import { DUSK, ICE, SODIUM } from "../palette";
import { car } from "../props/car";
import { garageHall } from "../props/stage";

/** A car comes head on through the snow, and its lamps are all that can be seen. */
export default garageHall({
  cover: 0.8,
  props: [
    place({ at: [0, 0, 2.25], yaw: 90 }, car(0x2a3642, { lit: true, snowy: 0.9 })),
    neon(0xffc880, 14).ball("-0.62 0.7 -0.04, 0.62 0.7 -0.04", "0.17 0.12 0.04"),
    neon(0xffc880, 14).ball("-0.62 0.7 -0.08, 0.62 0.7 -0.08", "0.75 0.004 0.004"),
  ],
  lamps: [
    ...[-0.62, 0.62].flatMap((x) => [
      lamp([x, 0.7, -0.2], 0xffc070, 7, { aim: [x * 3, 0.3, -5], cone: 38, size: 0.05, haze: 0.00012 }),
      lamp([x, 0.7, -0.3], SODIUM, 0.3, { size: 0.03, haze: 0.05 }),
    ]),
    lamp("-1 2.5 5", ICE, 20, { aim: "0 0 2", cone: 60, size: 0.3 }),
  ],
  ambient: { color: rgb(DUSK, 0.4), reach: 0.8 },
  fog: { depth: 16, color: () => rgb(0x1c4470) },
  motes: [{ count: 1500, near: 1, far: 5, size: 0.004, streak: [0.035, -0.018, 0], glow: rgb(ICE, 0.15) }],
  view: { at: "0.55 0.75 -4.3", aim: "0.05 0.8", fov: 27, roll: -4 },
});
