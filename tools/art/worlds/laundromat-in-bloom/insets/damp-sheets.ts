import { box, neon } from "../../../recipe";
import { ACID, MAGENTA, MINT } from "../palette";
import { brackets, gleam, threads } from "../props/fungus";
import { chrome, cloth, moldy } from "../props/materials";
import { closeUp } from "../props/stage";

const flat = box("0 -0.19", "0.5 0.38 0.12");
const folds = (x: number, y: number, z: number): number =>
  0.45 * Math.max(Math.abs(z + Math.sin(x * 42 + y * 5) * (0.008 - y * 0.07)) - 0.004, flat.distance(x, y, 0));

/** Pegged out, dripping and spotted. */
export default closeUp({
  props: [
    moldy(cloth(0xf0f0e0), 0.75, 7).shape({ ...flat, distance: folds }),
    cloth(0xf0a030).box("-0.21 0.005, 0.21 0.005", "0.022 0.08 0.04", 0.005),
    threads([-0.24, -0.37, 0], [0.24, -0.37, 0], 11, 0.12, ACID),
    brackets([0.17, -0.33, -0.03], 0.06, MAGENTA, 3),
  ],
  pose: { at: [0, 0.55, 0], yaw: 8 },
  extras: [chrome.rod("-1.2 0.6, 0 0.55, 1.2 0.6", 0.004), neon(MINT, 0.15).ball("0 0", "0.3 0.003 0.14")],
  lamps: [gleam("0.6 0.6 -0.6", 0xfff0d8, 0.7, 0), gleam("0.1 0.2 -0.16", MAGENTA, 0.01, 0.06)],
  view: { at: "0.1 0.34 -1.4", aim: "0 0.32" },
});
