import { neon, place, polar, steel, times } from "../../../recipe";
import { rosette } from "../props/office";
import { japanned, oak } from "../props/paper";
import { onDesk } from "../props/stage";

/** A lit wicket, with a seal hung on its bars. */
export default onDesk({
  props: [
    neon(0xe8c078, 0.75).disc("0 1 0.1", 0.66, 0.02),
    neon(0xe8c078, 0.75).box("0 0.6 0.11", "1.32 0.8 0.02"),
    oak.rod([[0.72, 0.2, 0], ...times(13, (i) => polar("0 1", 0.72, i * 15)), [-0.72, 0.2, 0]], 0.1),
    oak.box("0 0.12 -0.1", "2 0.24 0.7", 0.03),
    times(5, (i) =>
      japanned.rod(`${i * 0.24 - 0.48} 0.55, ${i * 0.24 - 0.48} ${1.68 - Math.abs(i - 2) ** 2 * 0.045}`, 0.025),
    ),
    japanned.rod("-0.7 0.55, 0.7 0.55", 0.03),
    place({ at: [0, 1.1, -0.12], size: 0.66 }, rosette()),
    steel.lathe("0.17 0.24, 0.15 0.34, 0.03 0.42, 0.03 0.48", "0.65 0 -0.3"),
  ],
  pose: { yaw: -10 },
  view: { zoom: 1.05 },
});
