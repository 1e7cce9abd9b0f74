import { BLANK, withEyes } from "../../../journey/walker/face";
import { bone, cloth, paint, place, times } from "../../../recipe";
import { LASER } from "../palette";
import { ebony, exhibit, frame, laser } from "../props/gallery";

const sitter = [
  ebony.slab("-0.52 -0.68, -0.42 -0.3, 0 -0.12, 0.42 -0.3, 0.52 -0.68", 0.03),
  times(11, (i) => bone.ball([[i * 0.06 - 0.3, -0.2 + (i - 5) ** 2 * 0.003, -0.05]], "0.04 0.09 0.04")),
  place({ at: [0, 0.14, -0.02], size: 0.55 }, paint(withEyes(bone, LASER), BLANK)),
  place({ at: [0, 0.43, -0.05], roll: 12 }, ebony.ball("0 0", "0.4 0.12 0.14")),
];

/** A sitter in a ruff, whose eyes send out two beams. */
export default exhibit({
  props: place({ at: [0, 0.95, 0] }, frame(1.25, 1.5, cloth(0x8a6428)), sitter),
  pose: { yaw: 16, roll: 3 },
  view: { zoom: 1.05 },
  extras: [-0.1, 0.1].map((x) => laser.rod(`${x} 1.15 -0.15, ${x * 3 - 2} 0.4 -1.5`, 0.005)),
});
