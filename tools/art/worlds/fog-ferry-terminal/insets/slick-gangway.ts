import { clouds, lamp, mix, painted, rgb, row, smooth } from "../../../recipe";
import { FOG } from "../palette";
import { pendantLamp, railing } from "../props/harbour";
import { fogBanks, outdoors } from "../props/stage";
import { rusted, sea } from "../props/surfaces";

const treads = painted(([x, , z]) => mix(rgb(0x56625a), rgb(0x4c8a2a), smooth(0.45, 0.6, clouds(x * 3, z * 2))), 0.85);
const pendant = pendantLamp([-0.3, 3.3, 0.2], 11, 0.006);

/** A wet ramp climbs into the fog, toward no ship. */
export default outdoors({
  props: [
    treads.box("0 0 4", "1.2 0.1 10", 0),
    rusted(0xe8b428, 6).box(row("0 0.06 -0.7", "0 0 0.5", 18), "1.1 0.04 0.06", 0),
    [-0.6, 0.6].map((x) => railing([x, 0, -0.6], [x, 0, 9], 9, rusted(0xd8dcc8, 6))),
  ],
  pose: { at: [-1.3, 0.4, -0.8], yaw: 38, pitch: -13 },
  extras: [sea(-0.5), pendant.parts],
  lamps: [pendant.light, lamp("-2 3 -2", FOG, 5, { size: 0.3 })],
  fog: { depth: 10, color: ([x, y, z]) => fogBanks(1.2)([0.1 - x, y, z]) },
  view: { at: "-1.7 2.3 -4.2", aim: "0 1.35 1", fov: 30, roll: -5 },
});
