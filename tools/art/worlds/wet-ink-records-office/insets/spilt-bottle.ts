import { place } from "../../../recipe";
import { bottle } from "../props/office";
import { drop, form, ink, puddle } from "../props/paper";
import { onDesk } from "../props/stage";

/** A bottle on its side, emptying over the papers. */
export default onDesk({
  props: [
    place({ at: [-0.85, 0.5, 0.1], roll: -96, yaw: 14 }, bottle()),
    ink.curve("0.22 0.36 -0.17, 0.42 0.3 -0.22, 0.48 0.02 -0.25", 0.1, 0.08),
    puddle("0.45 0.03 -0.4", 0.62),
  ],
  extras: [
    place({ at: [0.45, 0.012, -0.3], pitch: 90, yaw: 70, size: 1.4 }, form()),
    drop("0.8 0.4 -0.3", 0.04),
    drop("0.95 0.22 -0.4", 0.03),
  ],
  view: { tilt: 22, zoom: 1.12 },
});
