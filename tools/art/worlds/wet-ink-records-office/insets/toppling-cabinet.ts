import { cloth, hash, place, times } from "../../../recipe";
import { form, ink, japanned, paper, pile, stamped } from "../props/paper";
import { onDesk } from "../props/stage";

/** A filing cabinet tips, and its drawers slide out. */
export default onDesk({
  props: [
    place(
      { at: [0.2, 0.2, 0], roll: 20 },
      place(
        { yaw: 42 },
        cloth(0xa88c5c).box("0 0.85", "0.75 1.7 0.8", 0.02),
        times(3, (i) =>
          place(
            { at: [0, 0.32 + i * 0.53, -0.1 - i * 0.22] },
            cloth(0xc8ac78).box("0 0", "0.64 0.42 0.75", 0.01),
            paper.box("0 0.2 0.02", "0.54 0.16 0.6"),
            ink.box("0 0.08 -0.38", "0.26 0.11 0.02"),
            japanned.rod("-0.13 -0.08 -0.41, 0.13 -0.08 -0.41", 0.025),
          ),
        ),
      ),
    ),
  ],
  extras: [
    times(4, (i) =>
      place(
        { at: [-1.05 - hash(i) * 0.45, 0.25 + i * 0.36, -0.3], size: 0.32, roll: i * 65 + 20, pitch: 25 },
        form(stamped(0, 0, 0.4)),
      ),
    ),
    pile("1.2 0 0.3", 5, 0.7),
  ],
  view: { zoom: 1.1 },
});
