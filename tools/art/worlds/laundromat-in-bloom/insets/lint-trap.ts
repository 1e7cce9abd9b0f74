import { add, ball, blend, box, carve, limb, roughen, row, scatter, type Vec, wheel } from "../../../engine";
import { lamp, plain } from "../../../recipe";
import { MAGENTA } from "../palette";
import { clump, gleam } from "../props/fungus";
import { cloth, enamel, moldy } from "../props/materials";
import { closeUp } from "../props/stage";

const [frame, mesh] = [enamel(0xe8ecdc), plain(0xa8b8b4)];
const fleece = blend(
  0.05,
  ball("0.13 0.15 -0.01", "0.17 0.15 0.04"),
  limb("-0.05 0.05 -0.05", "0.07 0.29 -0.05", 0.05, 0.04),
  ball("0.22 0.03 -0.08", "0.16 0.06 0.09"),
);
const fibres = scatter(500, 7, (next) => {
  const [x, y] = wheel(next(0, 6.28), Math.sqrt(next()));
  const root: Vec = [0.13 + x * 0.19, 0.15 + y * 0.16, next(-0.1, -0.03)];
  return plain(0xf0d0ec).rod([root, add(root, [next(-1, 1), next(-1, 1), next(-1, 0)], 0.035)], 0.0012);
});

/** A dryer screen, half peeled of a fleece that has come alive. */
export default closeUp({
  props: [
    frame.shape(carve(box("0 0.18", "0.6 0.36 0.03", 0.014), box("0 0.18", "0.53 0.29 0.2", 0.04))),
    frame.shape(carve(box("0 0.385", "0.26 0.09 0.03", 0.014), box("0 0.385", "0.19 0.036 0.2", 0.017))),
    mesh.box(row("-0.252 0.18", "0.028 0", 19), "0.004 0.3 0.003", 0),
    mesh.box(row("0 0.04", "0 0.028", 11), "0.54 0.004 0.003", 0),
    [moldy(cloth(0xe0b8e0), 0.3, 10).shape(roughen(fleece, 0.05, "30 30 30")), fibres],
    clump([0.17, 0.19, -0.06], 0.15, MAGENTA, 5),
  ],
  pose: { yaw: -18, pitch: 12, roll: 3 },
  lamps: [lamp("-0.6 0.6 -0.6", 0xfff0e8, 0.7), gleam("-0.15 0.2 0.35", 0xffb866, 0.07, 0.15)],
  view: { at: "0.05 0.34 -1.3", aim: "0 0.21" },
});
