import { BLANK, withEyes } from "../../../journey/walker/face";
import { paint, place, polar, times } from "../../../recipe";
import { LASER } from "../palette";
import { ebony, exhibit, gilt, marble } from "../props/gallery";

/** A marble head on a tailcoat raises one finger for silence. */
export default exhibit({
  isAwake: true,
  props: [
    place(
      { at: [0, 1.3, 0], size: 0.8, roll: -6 },
      paint(withEyes(marble, LASER), BLANK),
      gilt.ring("0.19 0.11 -0.33", 0.16, 0.018),
      gilt.curve("0.34 0.06 -0.3, 0.5 -0.4 -0.3, 0.45 -0.9 -0.4", 0.01),
      [-1, 1].map((side) =>
        times(6, (i) =>
          place(
            { at: polar("0 0.15 -0.12", 0.43, 90 + side * (14 + i * 15)), roll: side * (i * 15 - 40) },
            gilt.ball("0 0", "0.11 0.045 0.04"),
          ),
        ),
      ),
    ),
    ebony.slab("-0.85 0, -0.78 0.62, -0.2 0.85, 0.2 0.85, 0.78 0.62, 0.85 0", 0.3, 0.06, 0.1),
    marble.slab("-0.2 0.82, 0 0.2, 0.2 0.82", 0.04, 0.01, -0.13),
    ebony.rod("-0.6 0.05 -0.3, -0.12 0.55 -0.4", 0.15, 0.1),
    marble.blob([
      ["-0.08 0.62 -0.42, -0.02 0.72 -0.42", 0.1],
      ["0 0.75 -0.42, 0 1.08 -0.36", 0.04, 0.03],
    ]),
  ],
  view: { zoom: 1.08 },
});
