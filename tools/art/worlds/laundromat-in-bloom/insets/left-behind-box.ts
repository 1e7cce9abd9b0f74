import { place, type Scene, stuff, times } from "../../../recipe";
import { ACID } from "../palette";
import { clump, gleam } from "../props/fungus";
import { chrome, cloth, enamel, rubber } from "../props/materials";
import { closeUp } from "../props/stage";

const [wire, tyre] = [chrome, rubber].map(stuff);

/** A box on a laundry trolley, with one shirt still on the rail. */
export default (): Scene =>
  closeUp(
    place(
      { yaw: 14 },
      stuff(enamel(0xf0b030)).box("0 0.15", "0.5 0.17 0.26", 0.015),
      times(7, (i) => place({ at: [i * 0.075 - 0.225, 0, -0.135] }, wire.rod("0 0.065, 0 0.235", 0.004))),
      wire.rod("-0.26 0.05, -0.26 0.6, 0.26 0.6, 0.26 0.05", 0.01),
      tyre.disc("-0.2 0.032 -0.1, 0.2 0.032 -0.1, -0.2 0.032 0.1, 0.2 0.032 0.1", 0.032, 0.02),
      wire.rod("-0.04 0.6, -0.04 0.54", 0.005),
      place(
        { at: [-0.04, 0.55, 0], roll: 4 },
        stuff(cloth(0xe03a30, 0xf8ecd8, 0.045)).slab(
          "0 -0.025, 0.04 0, 0.11 -0.02, 0.185 -0.1, 0.135 -0.14, 0.1 -0.1, 0.1 -0.27, -0.1 -0.27, -0.1 -0.1, -0.135 -0.14, -0.185 -0.1, -0.11 -0.02, -0.04 0",
          0.02,
          0.006,
        ),
      ),
      stuff(cloth(0x2a6fd0)).curve("-0.16 0.22 -0.05, -0.14 0.27 -0.12, -0.13 0.2 -0.17, -0.14 0.1 -0.16", 0.03),
      clump([0.16, 0.23, -0.06], 0.17, ACID, 4),
    ),
    [gleam([0.55, 0.6, -0.6], 0xffd0a0, 0.7, 0), gleam([0.16, 0.32, -0.16], ACID, 0.006, 0.1)],
    { at: [0.1, 0.4, -1.5], aim: [0, 0.31, 0] },
  );
