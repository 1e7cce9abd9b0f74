import { glint, place } from "../../../recipe";
import { bow } from "../props/decor";
import { gold, satin } from "../props/materials";
import { reception } from "../props/stage";

/** A blue ribbon ties two rings. */
export default reception({
  props: [
    gold.ring("-0.26 0.4", 0.34, 0.055),
    place({ at: [0.26, 0.4, 0], yaw: 25 }, gold.ring("0 0", 0.34, 0.055)),
    bow(satin(0x3c98ff), "0 1.15 -0.15", 0.75),
  ],
  extras: glint("0.52 0.3 -0.3", 0.18),
  glow: 0.35,
});
