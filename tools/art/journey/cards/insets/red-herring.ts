import { mix, rgb, scale, smooth, stripe } from "../../../engine";
import { ACCENT, bone, cloth, neon, recipe, soot, steel, stuff } from "../../../recipe";

const scales = stuff((p, n) => {
  const ridge = smooth(0, 0.03, stripe(p[0] + stripe(p[1], 0.14), 0.14));
  return {
    color: scale(mix(rgb(0xffd8c0), rgb(0xe82818), smooth(-0.22, -0.04, p[1])), (0.5 + 0.5 * ridge) * (1 - 0.4 * n[1])),
    gloss: 0.5,
  };
});
const fin = cloth(0xd02818);

/** A red fish on a line. */
export default recipe({
  stage: "air",
  accent: ACCENT.runner,
  props: [
    scales.ball("0 0", "0.9 0.3 0.14"),
    fin.slab("-0.78 0.05, -1.25 0.36, -1.1 0, -1.25 -0.34, -0.78 -0.05", 0.02),
    fin.slab("0.2 0.26, -0.1 0.52, -0.35 0.24", 0.02),
    fin.slab("-0.1 -0.26, -0.36 -0.44, -0.42 -0.22", 0.02),
    fin.slab("0.36 -0.06, 0.08 -0.04, 0.14 -0.2", 0.02, 0.01, -0.14),
    soot.curve("0.44 0.2 -0.08, 0.36 0 -0.14, 0.46 -0.2 -0.08", 0.012),
    bone.ball("0.64 0.06 -0.07", 0.065),
    soot.ball("0.645 0.06 -0.11", 0.038),
  ],
  pose: { roll: 24, yaw: 10 },
  extras: [
    steel.curve("0.8 -0.08 -0.08, 0.95 -0.14, 1.05 0, 1.08 0.2", 0.02),
    neon(0xa8dcff).rod("1.08 0.2, 1.6 1.4", 0.008),
  ],
  view: { zoom: 1.05 },
});
