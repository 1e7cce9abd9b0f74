import { iron, lamp, leather, metal, noise, place, stuff } from "../../../recipe";
import { DAYLIGHT } from "../palette";
import { drop, inked, oak, paper, puddle } from "../props/paper";
import { onDesk } from "../props/stage";

/** A guillotine with its blade up, and ink on the edge. */
export default onDesk({
  props: [
    oak.box("0 0.09", "2 0.18 1", 0.03),
    paper.box("0 0.22 0", "1.4 0.07 0.8"),
    iron.disc("0.9 0.3 -0.5", 0.14, 0.14),
    place(
      { at: [0.9, 0.3, -0.5], roll: -30 },
      stuff(inked(metal(0xf0ece4), (x, y) => y < -0.16 + noise(x * 9, 0) * 0.12)).slab(
        "0 0.1, -1.55 0.1, -1.55 -0.26, -0.8 -0.22, 0 -0.08",
        0.03,
      ),
      iron.rod("0 0.12, -1.6 0.12", 0.05),
      leather.rod("-1.6 0.12, -2 0.2", 0.08),
    ),
    drop("-0.45 0.55 -0.5", 0.05),
  ],
  extras: [puddle("-0.5 0.01 -0.8", 0.28)],
  lamps: [lamp("-0.2 1 -1.6", DAYLIGHT, 2)],
  view: { tilt: 14, zoom: 1.08 },
});
