import { cracks, iron, mix, neon, type Parts, place, rgb, smooth, steel, stuff, times } from "../../../recipe";
import { CORAL } from "../palette";
import { eye } from "../props/life";
import { sunk } from "../props/water";

const skin = stuff(([x, y]) => ({
  color: mix(rgb(0xffa050), rgb(0x181428), smooth(0.08, 0.2, cracks(x * 9, y * 9))),
  gloss: 0.3,
}));
const tooth = (x: number, y: number, by: number): Parts =>
  neon(0xffffff, 1).rod(`${x} ${y} -0.06, ${x + 0.02} ${y + by} -0.06`, 0.02, 0.002);

/** It winds out of a pipe with its jaws wide. */
export default sunk({
  props: [
    skin.curve("0.9 0.35, 0.2 0.25, 0.1 0.7, 0.6 1.1, 0.1 1.4, -0.35 1.2", 0.17, 0.22),
    skin.rod("-0.35 1.25, -1 1.32", 0.21, 0.055),
    skin.rod("-0.35 1.1, -0.9 0.8", 0.14, 0.04),
    neon(CORAL, 0.7).slab("-0.4 1.2, -0.7 1.2, -0.62 0.98", 0.06),
    times(4, (i) => [
      tooth(-0.97 + i * 0.09, 1.27 - i * 0.035, -0.13),
      tooth(-0.88 + i * 0.08, 0.84 + i * 0.055, 0.11),
    ]),
    eye("-0.62 1.35 -0.12", 0.055, 0xffffff),
    place({ at: [0.9, 0.38, 0], yaw: 62 }, steel.disc("0 0", 0.4, 0.14, 0.26)),
  ],
  view: { zoom: 1.1 },
  extras: iron.rod("1.25 0.38 0.2, 3 0.38 1.2", 0.32),
});
