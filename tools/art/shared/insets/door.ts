import { doorFrame, doorLeaf } from "../../props/doorway";
import { add, clouds, DOORLIGHT, halo, lamp, mottled, place, ramp, rgb, shining, smooth } from "../../recipe";
import { nowhere, stone } from "../stage";

const MINT = 0x8ff0b8;
const pine = mottled(0xb08a68, 0.3, 0.7, "22 2 0");
const morning = shining(([x, y]) => {
  const sun = smooth(0.15, 0.1, Math.hypot(x - 0.15, y - 1.3));
  const sky = add(ramp([rgb(0xfff4cf, 1.8), rgb(0x3cb0ff, 1.1)], (y - 1) * 1.8), rgb(0xfff0c0, 5), sun);
  const isPath = Math.abs(x - 0.14 * Math.sin(y * 8)) < (0.85 - y) * 0.3;
  const field = isPath ? rgb(0xfff0c0, 1.2) : rgb(0x3fc060, 0.1 + y * 0.6 + clouds(x * 14, y * 40) * 0.6);
  return y < 0.72 + 0.12 * Math.sin(x * 3 - 0.5) ? field : y < 1 + 0.1 * Math.sin(x * 4 + 2) ? rgb(0x74dcab, 0.9) : sky;
});

/** The way out: a door standing open on a green morning. */
export default nowhere({
  accent: MINT,
  props: [
    doorFrame(pine, 1.2, 2.1, 0.12),
    morning.box("0 1.05 0.1", "1.2 2.1 0.02", 0),
    place({ at: [-0.64, 0, -0.14], yaw: 148 }, doorLeaf(pine)),
  ],
  pose: { at: [0, 0.08, 0] },
  extras: stone.box("0 0.04", "2.3 0.08 1.2"),
  lamps: [
    lamp("0.25 1.5 -0.12", 0xd4ffdc, 8, { aim: "0.2 0 -2", cone: 80, size: 0.06, haze: 0.003 }),
    lamp("0.6 1.4 -1.5", DOORLIGHT, 0.6),
  ],
  fog: halo(rgb(MINT, 0.4), [-0.12, 0.04]),
  view: { at: "0.7 0.9 -5.3", aim: "-0.2 1.15" },
});
