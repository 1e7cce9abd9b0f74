import { bone, enamel, iron, lamp, neon, soot, times, type Vec } from "../../../recipe";
import { pane, wheels } from "../props";
import { grass, LAMPLIGHT, turf, wayside } from "../wayside";

const livery = enamel(0xc82820);
const along = (y: number, from: number, count: number): Vec[] => times(count, (i) => [from + i * 1.2, y, 0]);

/** Lit and empty, where there is no road. */
export default wayside({
  dusk: 0x3878a0,
  ground: turf,
  view: { at: "-10.5 1.3 -9.5", aim: "-1.2 2.05 0" },
  lamps: [
    lamp("-4.3 0.95 0", 0xfff0c8, 40, { aim: "-12 0 -0.5", cone: 26, haze: 0.012 }),
    lamp("-1.5 2 -3", LAMPLIGHT, 4),
    lamp("-6.5 2.5 -1", 0xb0d0ff, 5),
  ],
  props: [
    livery.box("0 2.25", "8 3.8 2.4", 0.28),
    bone.box("0 2.55", "8.03 0.14 2.43", 0.06),
    pane(0xffd890, 3.4, 1.2).box(along(3.3, -3, 6), "1 0.75 2.43", 0.02),
    pane(0xffd890, 2, 1.2).box(along(1.85, -1.8, 5), "1 0.8 2.43", 0.02),
    soot.box([...along(2.9, -3, 6), ...along(1.42, -1.8, 5)], "0.6 0.36 2.45", 0.04),
    pane(0xffd890, 1.6, 1.6).box("-3.05 1.4", "0.9 1.8 2.43"),
    soot.rod("-3.05 0.5 -1.24, -3.05 2.3 -1.24", 0.025),
    pane(0xffd890, 3.4).box("-4 3.4 -0.5, -4 3.4 0.5", "0.04 0.65 0.88"),
    pane(0x90c0b8, 1.8, 0.5).box("-4 1.85", "0.04 0.9 1.9"),
    neon(0xffa020, 2).box("-4 2.8", "0.06 0.2 1.2"),
    [
      soot.ball("-4.02 1.92 0.45", "0.03 0.15 0.13"),
      soot.box("-4.02 2.03 0.45", "0.04 0.07 0.34"),
      soot.box("-4.02 1.57 0.45", "0.04 0.36 0.52", 0.02),
    ],
    neon(0xfff0c8, 14).ball("-4 0.9 -0.8, -4 0.9 0.8", "0.08 0.14 0.14"),
    iron.box("-4 0.85", "0.08 0.55 0.8"),
    wheels("-1.9 0.5, 2.5 0.5", 0.52, 2.46),
    [
      soot.rod("-0.2 0 -3.8, -0.2 2.5 -3.8", 0.035),
      bone.ring("-0.2 2.7 -3.8", 0.22, 0.05),
      livery.box("-0.2 2.7 -3.8", "0.62 0.12 0.12"),
    ],
    grass(7),
  ],
});
