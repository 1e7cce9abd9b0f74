import { cloth, place, steel } from "../../../recipe";
import { bottle } from "../props/office";
import { form, ink } from "../props/paper";
import { onDesk } from "../props/stage";

/** A dip pen finishes a great tick across a form. */
export default onDesk({
  props: [
    place(
      { at: [0, 0.7, 0], roll: 7, pitch: 12 },
      form(),
      ink.rod("-0.32 -0.02 -0.02, -0.1 -0.34 -0.02", 0.04, 0.08),
      ink.curve("-0.1 -0.34 -0.02, 0.1 0.05 -0.02, 0.42 0.34 -0.02", 0.08, 0.025),
    ),
  ],
  extras: [
    steel.rod("0.38 1.08 -0.02, 0.58 1.16 -0.12", 0.005, 0.045),
    cloth(0xc08848).rod("0.58 1.16 -0.12, 1.5 1.5 -0.4", 0.055, 0.02),
    place({ at: [-0.95, 0, 0.1], size: 0.5 }, bottle()),
  ],
  view: { zoom: 1.08 },
});
