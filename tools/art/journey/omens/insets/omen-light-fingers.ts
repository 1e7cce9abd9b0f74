import { doorKey } from "../../../props/locks";
import { brass, glint, leather, place, soot } from "../../../recipe";
import { omen } from "../omen";

const FINGERS = [
  "0.3 1.6, -0.1 1.62, -0.16 1.3",
  "0.4 1.5 -0.1, 0.14 1.32 -0.1, -0.06 1.26 -0.1",
  "0.35 1.68, -0.05 1.82, -0.42 1.66",
  "0.42 1.72, 0.12 1.98, -0.26 1.98",
];

/** A shadow's hand lifts a key out of a purse. */
export default omen({
  stage: "bench",
  props: [
    leather.ball("-0.1 0.22", "0.6 0.3 0.3"),
    brass.curve("-0.6 0.36 -0.14, -0.4 0.52 -0.16, 0.2 0.52 -0.16, 0.4 0.36 -0.14", 0.035),
    place({ at: [-0.12, 0.85, -0.35], roll: -80, size: 0.75 }, doorKey(brass)),
    soot.ball("0.45 1.62", "0.26 0.18 0.14"),
    FINGERS.map((path) => soot.curve(path, 0.07, 0.03)),
  ],
  extras: [soot.rod("0.55 1.66, 2.4 2.2", 0.13, 0.26), glint("-0.32 1.05 -0.3", 0.2)],
});
