import { box, disc, gunmetal, lamp, limb, neon, place } from "../../../recipe";
import { CYAN, EMERALD, LAMPLIGHT } from "../palette";
import { brass, timber } from "../props/materials";
import { sleeper } from "../props/sleeper";
import { plaza } from "../props/stage";

const telescope = [
  brass.shape(disc("0 0", 0.11, 1), disc("0 0 0.48", 0.16, 0.3)),
  brass.shape(disc("0 0 -0.6", 0.055, 0.3), disc("0 0 -0.75", 0.08, 0.05)),
  gunmetal.shape(disc("0 0 -0.34", 0.125, 0.14), disc("0 0 0.3", 0.14, 0.06)),
  neon(EMERALD, 4).shape(disc("0 0 0.63", 0.13, 0.02), limb("0 0 0.6", "0 0 1.35", 0.012, 0.003)),
];
const dial = [
  brass.shape(disc("0 0", 0.24, 0.04, 0.18), disc("0 0", 0.06, 0.08), box("0 -0.22 0.04", "0.1 0.44 0.05")),
  [0, 60, 120].map((roll) => place({ roll }, brass.box("0 0", "0.4 0.025 0.025", 0))),
];

/** A brass theodolite sights a sleeping face under the moon. */
export default plaza({
  accent: 0x70d8f0,
  moon: [0.2, 0.135, 1],
  props: [
    place({ yaw: 76, pitch: -2 }, telescope),
    place({ at: [0, 0, -0.18] }, dial),
    brass.box("0 -0.46", "0.46 0.1 0.42", 0.03),
    timber.rod("-0.15 -0.52, -0.6 -1.4 -0.3; 0.15 -0.52, 0.6 -1.4 -0.3; 0.025 -0.52, 0.1 -1.4 0.6", 0.06, 0.03),
  ],
  pose: { at: [-0.62, 1.36, 0] },
  extras: place({ at: [2.7, 0.75, 8.5], size: 1.7, yaw: 102 }, place({ roll: -12 }, place({ pitch: 90 }, sleeper(0)))),
  lamps: [lamp("-1.4 1.8 -1.4", LAMPLIGHT, 1, { size: 0.2 }), lamp("3.5 4.5 5.8", CYAN, 9, { size: 0.3 })],
  view: { at: "0 0.8 -4.2", aim: "0 1.15", blur: 0 },
});
