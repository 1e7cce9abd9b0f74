import { lamp, neon, type Parts, place } from "../../../recipe";
import { EMERALD, LAMPLIGHT } from "../palette";
import { house } from "../props/buildings";
import { ivory, timber } from "../props/materials";
import { plaza } from "../props/stage";

const shores = (z: number): Parts => [
  [0.6, 1.1, 1.55].map((y) => timber.rod(`1.65 0.05 ${z}, ${0.42 + y * 0.17} ${y} ${z}`, 0.045)),
  timber.rod(`0.85 0.05 ${z}, 1.2 0.75 ${z}`, 0.04),
  ivory.box([[1.65, 0.08, z]], "0.26 0.16 0.16", 0.03),
];
const houses = [place({ at: [-0.5, 0, 0] }, house(3, 1)), place({ at: [0.3, 0, 0.1], size: 0.9 }, house(4, 4))];

/** Raking timbers and glowing ties hold up a row of leaning houses. */
export default plaza({
  accent: 0x3fd8c0,
  props: [
    place({ roll: -10, size: 0.8 }, houses, neon(EMERALD, 1.1).box("-0.12 0.57, -0.12 1.5", "1.82 0.05 1.06", 0)),
    place({ at: [0.15, 0, 0] }, shores(-0.35), shores(0.35)),
    place({ at: [-0.2, 0, 0], yaw: 180, size: 0.85 }, shores(0.35), shores(-0.35)),
  ],
  pose: { yaw: 14 },
  lamps: [lamp("1.4 1 -1.5", LAMPLIGHT, 1.2, { size: 0.2 })],
  view: { at: "0 0.5 -5.3", aim: "0.1 0.95" },
});
