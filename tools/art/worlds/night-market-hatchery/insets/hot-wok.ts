import { debris } from "../../../props/debris";
import { flames } from "../../../props/flames";
import { drum } from "../../../props/forms";
import { ball, blend, box, carve, gunmetal, lamp, place, plain } from "../../../recipe";
import { AMBER } from "../palette";
import { used } from "../props/materials";
import { onCounter } from "../props/stage";

const hollow = blend(0.001, ball("0 0.14", "0.29 0.125 0.29"), box("0 0.3", "1 0.4 1"));

/** Greens leap from a wok in flames. */
export default onCounter({
  props: [
    used(0x4a4844, 18, 0.35).shape(carve(ball("0 0.13", "0.3 0.13 0.3"), hollow)),
    used(0xb07038, 40).rod("0.28 0.095, 0.52 0.14 -0.05", 0.016, 0.024),
    gunmetal.rod("-0.28 0.09 -0.06, -0.35 0.12 -0.04, -0.35 0.12 0.04, -0.28 0.09 0.06", 0.008),
  ],
  pose: { at: [-0.04, 0.09, 0], roll: 10, pitch: -14 },
  extras: [
    place({ at: [-0.08, 0.12, 0.06], size: 0.4 }, flames(14)),
    [-0.15, 0.06].map((x) => place({ at: [x, 0.02, -0.04], size: 0.13 }, flames(7))),
    gunmetal.shape(drum(0.24, 0, 0.04)),
    debris(plain(0x7ad04a), 16, "-0.08 0.32 -0.12", "0.34 0.14 0.05", 0.06),
  ],
  lamps: [lamp("-0.06 0.36 -0.2", AMBER, 0.06, { haze: 0.05 }), lamp("0 0.04 -0.36", 0xff7a24, 0.05)],
});
