import { bone, wood } from "../../../recipe";
import { exhibit, gilt, ringing } from "../props/gallery";

/** A gong in its frame, just struck. */
export default exhibit({
  props: [
    gilt.disc("0 0.85", 0.64, 0.06),
    gilt.ring("0 0.85 -0.03", 0.63, 0.04),
    gilt.ring("0 0.85 -0.03", 0.4, 0.02),
    gilt.ball("0 0.85", "0.2 0.2 0.14"),
    wood.box("-0.82 0.85, 0.82 0.85", "0.11 1.7 0.11"),
    wood.curve("-1.1 1.85, -0.8 1.68, 0.8 1.68, 1.1 1.85", 0.07),
    bone.rod("-0.25 1.42, -0.3 1.68, 0.3 1.68, 0.25 1.42", 0.015),
    wood.rod("0.9 0.1 -0.5, 0.35 0.6 -0.35", 0.03),
    bone.ball("0.32 0.63 -0.35", 0.13),
  ],
  pose: { yaw: 14 },
  extras: ringing("0 0.85 -0.2", 1.5),
});
