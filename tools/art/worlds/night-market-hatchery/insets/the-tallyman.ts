import { drum } from "../../../props/forms";
import { ball, blend, box, carve, chain, lamp, limb, neon, place, plain, roughen, row, times } from "../../../recipe";
import { AMBER, LANTERN, YOLK } from "../palette";
import { candled, egg } from "../props/egg";
import { lantern } from "../props/market";
import { brass, used } from "../props/materials";
import { inLane } from "../props/stage";

const robe = used(0x1c2224, 8);
const body = blend(
  0.12,
  limb("0 0.2", "0 1.35", 0.34, 0.2),
  chain("-0.22 1.42, 0.22 1.42; 0.26 1.4, 0.46 1.14 -0.1, 0.5 1.2 -0.36", 0.1),
  chain("-0.26 1.4, -0.5 1.3 -0.1, -0.66 1.62 -0.15", 0.1, 0.06),
);
const hat = [robe.shape(drum(0.22, 0, 0.015), drum(0.125, 0, 0.27)), plain(LANTERN).shape(drum(0.13, 0.02, 0.07))];
const frame = used(0xa83018).shape(carve(box("0 0", "0.68 0.42 0.05", 0.01), box("0 0", "0.61 0.35 0.2")));
const wires = row("-0.24 0", "0.12 0", 5).map(([x], i) => {
  const heights = times(3, (j) => -0.175 + j * 0.09 + (j >= (i * 2) % 4 ? 0.08 : 0));
  const beads = heights.map((y) => egg(candled(1.1, false), { at: [x, y, 0], size: 0.09 }));
  return [brass.rod(`${x} -0.19, ${x} 0.19`, 0.006), beads];
});

/** He holds up a lantern, and an abacus of eggs. */
export default inLane({
  props: [
    robe.shape(roughen(body, 0.04, "14 3 14"), ball("0 1.64", "0.11 0.14 0.11")),
    place({ at: [0, 1.71, 0], pitch: -6, roll: 4 }, hat),
    neon(YOLK, 4).disc("-0.048 1.635 -0.115, 0.048 1.635 -0.115", 0.028, 0.01),
    place({ at: [0.5, 1.36, -0.46], roll: 8, yaw: 12 }, frame, wires),
    place({ at: [-0.72, 1.42, -0.3], size: 0.28 }, lantern(LANTERN)),
  ],
  lamps: [
    lamp("0 1.6 1.2", 0xff7a3c, 2.2, { haze: 0.035 }),
    lamp("0.4 1.5 -1.1", AMBER, 0.6),
    lamp("-0.6 2.4 -0.8", AMBER, 0.7),
  ],
  view: { at: "0.2 1.4 -2.9", aim: "0.05 1.55", fov: 24 },
});
