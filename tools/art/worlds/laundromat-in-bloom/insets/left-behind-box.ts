import { place, row } from "../../../recipe";
import { ACID } from "../palette";
import { clump, gleam } from "../props/fungus";
import { chrome, cloth, enamel, rubber } from "../props/materials";
import { closeUp } from "../props/stage";

const SHIRT =
  "0 -0.025, 0.04 0, 0.11 -0.02, 0.185 -0.1, 0.135 -0.14, 0.1 -0.1, 0.1 -0.27, -0.1 -0.27, -0.1 -0.1, -0.135 -0.14, -0.185 -0.1, -0.11 -0.02, -0.04 0";

/** A box on a laundry trolley, with one shirt still on the rail. */
export default closeUp({
  props: [
    enamel(0xf0b030).box("0 0.15", "0.5 0.17 0.26", 0.015),
    row("-0.225 0 -0.135", "0.075 0", 7).map((at) => place({ at }, chrome.rod("0 0.065, 0 0.235", 0.004))),
    chrome.rod("-0.26 0.05, -0.26 0.6, 0.26 0.6, 0.26 0.05", 0.01),
    rubber.disc("-0.2 0.032 -0.1, 0.2 0.032 -0.1, -0.2 0.032 0.1, 0.2 0.032 0.1", 0.032, 0.02),
    chrome.rod("-0.04 0.6, -0.04 0.54", 0.005),
    place({ at: [-0.04, 0.55, 0], roll: 4 }, cloth(0xe03a30, 0xf8ecd8, 0.045).slab(SHIRT, 0.02, 0.006)),
    cloth(0x2a6fd0).curve("-0.16 0.22 -0.05, -0.14 0.27 -0.12, -0.13 0.2 -0.17, -0.14 0.1 -0.16", 0.03),
    clump([0.16, 0.23, -0.06], 0.17, ACID, 4),
  ],
  pose: { yaw: 14 },
  lamps: [gleam("0.55 0.6 -0.6", 0xffd0a0, 0.7, 0), gleam("0.16 0.32 -0.16", ACID, 0.006, 0.1)],
  view: { at: "0.1 0.4 -1.5", aim: "0 0.31" },
});
