import { cloth, enamel, lamp, metal, neon, place, rock, soot, stripe, stuff } from "../../../recipe";
import { tarmac } from "../../../recipe/stages";
import { pane } from "../props";
import { LAMPLIGHT, wayside } from "../wayside";

const fluted = stuff((p, n) => metal(stripe(p[1], 0.14) < 0.02 ? 0x607078 : 0xc4d4dc)(p, n));
const PINK = 0xff4878;

/** One booth is lit. */
export default wayside({
  dusk: 0x287888,
  ground: tarmac,
  view: { at: "-3.6 1.3 -8.6", aim: "0 2.05 0" },
  lamps: [
    lamp("-0.7 1.9 -0.5", LAMPLIGHT, 9, { aim: "-1 0 -3", cone: 70, haze: 0.008 }),
    lamp("0.8 3.9 -0.6", PINK, 6, { haze: 0.003 }),
    lamp("-2 2.7 -1.2", 0x50e8e0, 2),
  ],
  props: [
    fluted.box("0 1.3 1.5", "7.4 3 3", 0.4),
    enamel(0xc02838).box("0 0.85 1.5", "7.44 0.26 3.04", 0.12),
    neon(0x50e8e0, 4).rod("-3.68 2.5 2.6, -3.68 2.5 0.3, -3.35 2.5 -0.03, 3.4 2.5 -0.03", 0.025),
    pane(0x204050, 1.3, 0.4).box("-2.5 1.7, 1 1.7", "1.35 1 0.05", 0.02),
    pane(0xffc070, 1.9, 1.3).box("-0.75 1.7", "1.8 1.05 0.05", 0.02),
    place(
      { at: [-0.75, 1.18, -0.04] },
      cloth(0x901820).box("-0.75 0.25, 0.75 0.25", "0.2 0.55 0.04", 0.02),
      soot.box("0 0.2", "0.85 0.04 0.04"),
      soot.box("0 0.1, -0.2 0.27", "0.08 0.16 0.04"),
      soot.ball("0.12 0.23", "0.16 0.08 0.02"),
      [soot.rod("0 1.05, 0 0.85", 0.008), soot.slab("-0.15 0.75, 0 0.88, 0.15 0.75", 0.02)],
    ),
    [
      enamel(0xc02838).box("2.5 1.1", "0.95 2.1 0.08", 0.03),
      pane(0x70b0b0, 1.6, 0.4).disc("2.5 1.6 -0.04", 0.24, 0.04),
      rock.box("2.5 0.08 -0.3", "1.3 0.16 0.6"),
    ],
    place(
      { at: [0.8, 3.05, 0.5] },
      soot.rod("-0.4 -0.4, -0.4 0.2, 0.4 0.2, 0.4 -0.4", 0.025),
      neon(PINK, 6).curve("-0.55 0.75, -0.55 0.2, -0.2 0.08, 0.2 0.08, 0.55 0.2, 0.55 0.75", 0.03),
      neon(PINK, 6).rod("-0.55 0.75, 0.55 0.75", 0.03),
      neon(PINK, 6).rod("-0.8 0, 0.8 0", 0.03),
      neon(PINK, 6).ring("0.73 0.48", 0.17, 0.028),
      [-0.25, 0, 0.25].map((x) =>
        place({ at: [x, 0.88, 0] }, neon(0xfff0d0, 4).curve("0 0, 0.1 0.14, -0.08 0.28, 0.02 0.42", 0.018)),
      ),
    ),
  ],
});
