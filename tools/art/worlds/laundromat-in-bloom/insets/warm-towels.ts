import { box, carve, type Pose, place, roughen } from "../../../recipe";
import { ACID, MAGENTA } from "../palette";
import { clump, gleam } from "../props/fungus";
import { cloth } from "../props/materials";
import { closeUp } from "../props/stage";

const stack = [0x2f8f88, 0xf0c060, 0xe8705a, 0xf0e4d0].map((hex, i) => {
  const terry = cloth(hex).where(([x]) => Math.abs(x - 0.13) < 0.018 || Math.abs(x - 0.175) < 0.006, cloth(0xfff4e0));
  const folded = carve(box("0 0", [0.5 - i * 0.015, 0.084, 0.32], 0.04), box("-0.1 0", "0.58 0.006 0.6"), 0.025);
  const pose: Pose = { at: [[0, 0.02, -0.015, 0.01][i], 0.042 + i * 0.08, 0], yaw: [24, 31, 20, 28][i] };
  return place(pose, terry.shape(roughen(folded, 0.014, "12 9 12")));
});

/** A folded stack, fresh from the dryer and already sprouting. */
export default closeUp({
  props: [stack, clump([-0.06, 0.32, -0.03], 0.14, MAGENTA, 5), clump([0.3, 0, -0.14], 0.11, ACID, 4)],
  lamps: [gleam("0.6 0.5 -0.35", 0xffb866, 0.55, 0.02), gleam("0.1 0.45 0.4", 0xffb866, 0.09, 0.1)],
  view: { at: "0.1 0.4 -1.4", aim: "0 0.22" },
});
