import { lamp, neon, place, soot, times } from "../../../recipe";
import { AMBER, LANTERN, YOLK } from "../palette";
import { candled, egg, nest } from "../props/egg";
import { used } from "../props/materials";
import { onCounter } from "../props/stage";

const [plumes, pinions] = [used(0xf0e4cc, 45), used(0xb86428, 45)];

/** She sits on her clutch, and glares. */
export default onCounter({
  props: [
    place({ size: 0.62 }, nest()),
    plumes.blob([
      ["-0.06 0.17, 0.05 0.17", 0.13],
      ["0.09 0.2, 0.13 0.35", 0.07, 0.048],
    ]),
    times(5, (i) => place({ at: [-0.12, 0.2, 0], roll: 15 + i * 14 }, pinions.ball("0 0.12", "0.028 0.12 0.03"))),
    times(4, (i) => place({ at: [0.07, 0.2, -0.13], roll: 78 + i * 11 }, pinions.ball("0 0.1", "0.028 0.11 0.025"))),
    used(LANTERN).ball("0.095 0.41, 0.125 0.425, 0.155 0.415, 0.18 0.3", "0.02 0.034 0.012"),
    used(AMBER).rod("0.175 0.355, 0.245 0.335", 0.019, 0.002),
    neon(YOLK, 2).ball("0.15 0.362 -0.058", 0.015),
    soot.ball("0.153 0.361 -0.068", 0.008),
    soot.rod("0.125 0.388 -0.062, 0.175 0.368 -0.06", 0.006),
    [-0.19, -0.06, 0.19].map((x) => egg(candled(1, false), { at: [x, 0.03, -0.19], size: 0.13, roll: x * -90 })),
  ],
  lamps: [lamp("0.35 0.45 -0.6", 0xffc890, 0.45)],
  view: { at: "0.08 0.32 -1.3", aim: "0 0.235" },
});
