import { neon, place, smoke } from "../../../recipe";
import { MAGENTA, MINT } from "../palette";
import { clump, gleam } from "../props/fungus";
import { chrome, enamel, rubber } from "../props/materials";
import { closeUp } from "../props/stage";

/** A red-hot iron bears down on a patch of toadstools. */
export default closeUp({
  props: [
    neon(0xff6020, 2).slab("-0.24 0, 0.28 0, 0.275 0.012, -0.24 0.012", 0.15, 0.003),
    chrome.slab("-0.24 0.012, 0.275 0.012, 0.25 0.045, -0.24 0.045", 0.16, 0.006),
    enamel(0x40a0e0).slab("-0.23 0.05, 0.235 0.05, 0.18 0.11, 0.08 0.145, -0.22 0.145", 0.14, 0.015),
    enamel(0xf8f0dc).curve("0.12 0.12, 0.08 0.26, -0.2 0.26, -0.19 0.13", 0.028),
    chrome.lathe("0.04 0.14, 0.035 0.175", "-0.04 0"),
    rubber.curve("-0.21 0.2, -0.36 0.26, -0.4 0.05, -0.7 0.12", 0.009),
  ],
  pose: { at: [-0.08, 0.09, 0], roll: 15, yaw: 12 },
  extras: [
    place({ size: 0.1, at: [0.22, 0.17, 0.05] }, smoke("0 0, 0.7 0.7, 0.4 1.7, 1 2.6", 0.6, MINT)),
    place({ at: [0.17, 0, -0.05], roll: -28 }, clump([0, 0, 0], 0.15, MAGENTA, 5)),
  ],
  lamps: [gleam("0.1 0.6 -0.7", 0xfff0d8, 0.7, 0), gleam("0 0.05 -0.1", 0xff6020, 0.015, 0.08)],
  view: { at: "0.1 0.28 -1.3", aim: "0 0.21" },
});
