import { debris } from "../../../props/debris";
import { lamp, rgb, stuff } from "../../../recipe";
import { nowhere } from "../../../shared/stage";
import { rubble, shoePrint, trodden } from "../ground";
import { TEAR, WAKE } from "../palette";

const earth = stuff(trodden((x, z) => shoePrint(x / 1.9, z / 1.9), 3.2));

/** Where the Walker trod, the ground has worn through to the light. */
export default nowhere({
  accent: TEAR,
  isBare: true,
  props: earth.box("0 -0.5", "20 1 20", 0),
  pose: { yaw: 42 },
  extras: [-1, 1].map((side) => debris(rubble, 40 + side, [side * 0.9, 0.1, -side * 0.3], "0.6 0.4 0.9", 0.2)),
  lamps: [lamp("0.1 0.3 0.1", 0xff8890, 1.8, { size: 0.15, haze: 0.012 })],
  palette: WAKE,
  ambient: { color: rgb(0x9880a8, 0.5), reach: 0.3 },
  fog: { depth: 14, color: () => WAKE[2] },
  motes: [{ count: 120, near: 2, far: 4, size: 0.005, streak: [0, 0.04, 0], glow: rgb(TEAR, 0.4) }],
  view: { at: "0 2.9 -2", aim: "0 0 -0.05", fov: 28 },
});
