import { add, type Parts, place, type Stuff, spot } from "../../../recipe";
import { bow } from "../props/decor";
import { blush, cream, gold, leaf, rose } from "../props/materials";
import { reception } from "../props/stage";

const parcel = (at: string, width: number, height: number, paper: Stuff, ribbon: Stuff): Parts =>
  place(
    { at: add(spot(at), [0, height / 2, 0]) },
    paper.box("0 0", [width, height, width]),
    ribbon.box("0 0", [0.12, height + 0.02, width + 0.02]),
    ribbon.box("0 0", [width + 0.02, height + 0.02, 0.12]),
    bow(ribbon, [0, height / 2 + 0.08, -width / 2], 0.28),
  );

/** A heap of wrapped presents. */
export default reception({
  props: [
    parcel("-0.45 0", 1, 0.75, cream, rose),
    parcel("0.65 0 -0.2", 0.7, 0.55, rose, gold),
    parcel("-0.3 0.75", 0.6, 0.42, blush, leaf),
  ],
  pose: { yaw: 20 },
  view: { zoom: 1.1 },
});
