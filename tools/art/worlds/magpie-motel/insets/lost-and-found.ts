import { place, soot } from "../../../recipe";
import { doorKey, glint, links } from "../props/loot";
import { faded } from "../props/materials";
import { lobby } from "../props/stage";

const [fur, pads, ink] = [faded(0xc87c2c, 60, 0), faded(0xf8e4b8, 30, 0), faded(0xc01810)];
const head = [
  fur.ball("0 0", "0.12 0.105 0.1"),
  fur.ball("-0.095 0.09, 0.095 0.09", "0.046 0.046 0.025"),
  pads.ball("0 -0.03 -0.08", 0.046),
  soot.ball("-0.046 0.028 -0.088, 0 -0.014 -0.12", 0.015),
  soot.rod("0.034 0.04 -0.09, 0.06 0.016 -0.087; 0.06 0.04 -0.08, 0.034 0.016 -0.097", 0.004),
];
const QUERY =
  "-0.028 0.02 -0.005, -0.02 0.055 -0.005, 0.035 0.05 -0.005, 0.03 0.005 -0.005, 0 -0.005 -0.005, 0 -0.035 -0.005";
const label = pads.slab("-0.06 -0.09, 0.06 -0.09, 0.06 0.06, 0 0.1, -0.06 0.06", 0.006, 0);

/** A one-eyed bear waits on the desk, with a label and somebody's key. */
export default lobby({
  props: [
    fur.ball("0 0.14", "0.135 0.15 0.11"),
    fur.rod("-0.07 0.06 -0.02, -0.2 0.06 -0.15; 0.07 0.06 -0.02, 0.2 0.06 -0.15", 0.058),
    fur.rod("-0.11 0.24, -0.22 0.16 -0.02; 0.11 0.24, 0.22 0.16 -0.02", 0.042),
    pads.ball("-0.21 0.065 -0.195, 0.21 0.065 -0.195", "0.038 0.045 0.018"),
    place({ at: [-0.015, 0.36, -0.01], roll: 14 }, head),
    links([-0.08, 0.275, -0.085], [0.08, 0.275, -0.085], 0.04, 0.013),
    place({ at: [-0.02, 0.24, -0.125], roll: -8, size: 0.17 }, doorKey()),
    place({ at: [0.27, 0.25, -0.08], roll: -16 }, label, ink.curve(QUERY, 0.008), ink.ball("0 -0.063 -0.004", 0.01)),
    glint("0.01 0.22 -0.16", 0.04),
  ],
  pose: { yaw: 10 },
  view: { at: "0 0.36 -1.45" },
});
