import { box, brass, carve, disc, hash, lamp, neon, place, times, wood } from "../../../recipe";
import { CORAL } from "../palette";
import { coral } from "../props/life";
import { bubbles, sunk } from "../props/water";

const lid = [
  wood.shape(carve(disc([0, 0, 0], 0.5, 1.5), box([0, -0.5, 0], [2, 1, 2]))),
  brass.shape(...[-0.55, 0.55].map((z) => carve(disc([0, 0, z], 0.53, 0.13), box([0, -0.5, 0], [2, 1, 2])))),
];

/** The tank's toy treasure chest, grown to full size, lets out its breath. */
export default sunk({
  props: [
    wood.box("0 0.35", "1.5 0.7 1", 0.03),
    brass.box("-0.55 0.35, 0.55 0.35", "0.13 0.72 1.04"),
    brass.box("0 0.55 -0.52", "0.22 0.26 0.05"),
    place({ at: [0, 0.72, 0.5], pitch: 32 }, place({ at: [0, 0, -0.5], yaw: 90 }, lid)),
    times(22, (i) => neon(0xffa040, 1 + hash(i)).ball([[hash(i, 1) * 1.2 - 0.6, 0.72, hash(i, 2) * 0.7 - 0.4]], 0.09)),
  ],
  pose: { yaw: -24 },
  view: { tilt: 10, zoom: 1.15 },
  lamps: [lamp("0 0.95 -0.3", CORAL, 1, { haze: 0.04 })],
  extras: [bubbles("0.9 0.7 -0.4", 1.1, 0.12), place({ at: [-1.3, 0, 0.4] }, coral())],
});
