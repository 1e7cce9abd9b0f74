import { STRIDING } from "../../../props/stances";
import { survivor } from "../../../props/survivor";
import { flatten, type Material, place, rgb, stripe } from "../../../recipe";
import { TAIL_LIGHT } from "../palette";
import { still } from "../props/still";

const scanned: Material = ([, y]) => ({
  color: [0, 0, 0],
  glow: rgb(TAIL_LIGHT, stripe(y, 0.07) < 0.022 ? 1.3 : 0.12),
});

/** A figure runs, and its double runs a frame behind. */
export default still({
  stage: "road",
  air: 1.5,
  key: 0.2,
  props: [
    place({ at: [0.5, 0, 0] }, survivor(STRIDING, 0xffffff)),
    flatten(place({ at: [-0.55, 0, 0.1] }, survivor(STRIDING, TAIL_LIGHT))).map((part) => ({
      ...part,
      material: scanned,
    })),
  ],
});
