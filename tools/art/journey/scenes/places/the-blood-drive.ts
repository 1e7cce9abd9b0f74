import { type Parts, place, rgb, stripe, type Vec } from "../../../engine";
import { bone, cloth, lamp, metal, neon, steel, stuff } from "../../../recipe";
import { tarmac } from "../../../recipe/stages";
import { chair } from "../../../worlds/laundromat-in-bloom/props/machines";
import { lens } from "../../keepsakes/props";
import { pane, somebody, table, wheels } from "../props";
import { wayside } from "../wayside";

const white = metal(0xffffff, 0x908878);
const blood = neon(0xe01020, 0.8);
const drop = (at: Vec, size: number, depth: number): Parts =>
  place({ at, size }, blood.disc("0 0", 0.5, depth), blood.slab("-0.43 0.25, 0 1, 0.43 0.25", depth, 0));

/** A white van, a folding chair, a plate of biscuits. */
export default wayside({
  dusk: 0x6870a0,
  ground: tarmac,
  view: { at: "-1.8 1.3 -6.8", aim: "-0.1 1.25 0" },
  lamps: [
    lamp("0.7 2.1 -0.9", 0xffe0b0, 4.5, { aim: "0.2 0 -1.3", cone: 62, haze: 0.012 }),
    lamp("-2.4 2.4 -2", 0xf0f0ff, 9),
  ],
  props: [
    place(
      { at: [0, 0, 1.2] },
      white.slab("-2.3 0.45, -2.3 1.1, -1.85 1.3, -1.35 2.15, 2.2 2.2, 2.2 0.45", 1.6, 0.12),
      lens(0x203848).slab("-1.72 1.4, -1.32 2, -0.85 2, -0.85 1.4", 1.86),
      cloth(0xd02028).box("-0.05 0.85", "4.76 0.14 1.86"),
      drop([-0.25, 1.42, -0.93], 0.52, 0.04),
      pane(0xffc880, 1.6, 1.1).box("1.1 1.3", "1.1 1.65 1.88"),
      wheels("-1.45 0.37, 1.95 0.37", 0.38, 1.9),
    ),
    place(
      { at: [1, 2.25, -0.3], pitch: -18 },
      stuff(([x]) => ({ color: rgb(stripe(x, 0.5) < 0.125 ? 0xd02028 : 0xf0e8d8, 0.4) })).box("0 0", "2.4 0.08 1.3"),
    ),
    place(
      { at: [1.1, 0, -0.05] },
      somebody(cloth(0x385878), "-0.28 1.1, -0.05 1 -0.15", "0.28 1.1, 0.05 1 -0.15"),
      bone.box("0 1.75", "0.18 0.08 0.14", 0.02),
      bone.slab("-0.15 0.6, -0.07 1.3, 0.07 1.3, 0.15 0.6", 0.02, 0.01, -0.12),
    ),
    place({ at: [-0.6, 0, -1.4], yaw: -25 }, chair(0x388878)),
    [
      steel.rod("-1.2 0 -1.2, -1.2 1.75 -1.2, -1 1.75 -1.2", 0.012),
      blood.box("-1 1.56 -1.2", "0.16 0.26 0.05", 0.024),
      blood.curve("-1 1.45 -1.2, -1.05 0.8 -1.3, -0.75 0.6 -1.4", 0.007),
    ],
    place(
      { at: [0.2, 0, -1.6] },
      table(0.6, 0.5, 0.6),
      bone.lathe("0.1 0.6, 0.21 0.63"),
      cloth(0xd89040).ball("-0.08 0.65, 0.08 0.65, 0 0.68, 0.01 0.71", "0.07 0.018 0.07"),
    ),
  ],
});
