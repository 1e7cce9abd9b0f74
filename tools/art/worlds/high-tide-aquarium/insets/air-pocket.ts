import { add, iron, mix, neon, place, rgb, smooth, stuff } from "../../../recipe";
import { CYAN } from "../palette";
import { fish, orange } from "../props/life";
import { bubbles, caustic, sunk } from "../props/water";

const silver = stuff((p, n) => ({
  color: [0, 0, 0],
  glow: add(
    mix(rgb(0x1880f0, 0.7), rgb(0xe0ffff, 1.5), smooth(0.75, 0.1, Math.abs(n[2]))),
    rgb(CYAN),
    caustic(p[0] * 3, p[1] * 3) * 0.5,
  ),
}));

/** One great bubble, caught under an exit lamp. */
export default sunk({
  swims: true,
  props: [
    silver.ball("0 0", "0.85 0.68 0.7"),
    neon(0xffffff, 3).curve("-0.55 0.15 -0.55, -0.45 0.36 -0.5, -0.2 0.46 -0.52", 0.05, 0.02),
    orange.box("0 0.74", "0.7 0.16 0.4", 0.04),
  ],
  view: { zoom: 0.9 },
  extras: [
    iron.rod("-3 0.9, 3 0.9", 0.11),
    bubbles("-1 -1", 1.3, 0.14, 8),
    bubbles("1.1 -1", 1.5, 0.14, 9),
    place({ at: [0.3, -0.25, -0.9], size: 0.45 }, fish(orange)),
  ],
});
