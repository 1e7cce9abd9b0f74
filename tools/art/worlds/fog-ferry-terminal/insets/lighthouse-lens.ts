import { type Lamp, lamp, mix, place, rgb, smooth, stuff, times } from "../../../recipe";
import { BEAM, LAMP } from "../palette";
import { onPier } from "../props/stage";
import { brass } from "../props/surfaces";

const glass = stuff(([x, y], n) => ({
  color: rgb(0x305048, 0.4),
  gloss: 0.7,
  glow: mix(rgb(0x50a088, 0.1), rgb(LAMP, 4), smooth(0.26, 0, Math.hypot(x * 1.3, y - 0.29)) * n[2] ** 2),
}));
const girth = (tier: number): number => 0.2 - 0.0034 * (tier - 4.6) ** 2;
const beam = (side: number): Lamp =>
  lamp([side * 0.22, 0.29, 0], BEAM, 0.5, { aim: [side * 2, 0.36, -0.2], cone: 13, size: 0.03, haze: 0.35 });

/** A beehive of prisms, lit from within. */
export default onPier({
  props: [
    brass.lathe("0.18 0, 0.18 0.03, 0.12 0.05, 0.15 0.08"),
    times(11, (i) => glass.ball([[0, 0.1 + i * 0.038, 0]], [girth(i), 0.028, girth(i)])),
    times(6, (i) => place({ yaw: i * 60 }, brass.curve("0.14 0.07, 0.235 0.27, 0.16 0.43, 0.07 0.51", 0.008))),
    brass.lathe("0.09 0.5, 0.05 0.53, 0.012 0.56"),
  ],
  lamps: [lamp("0.4 0.6 -0.6", LAMP, 0.5), beam(-1), beam(1)],
  view: { at: "0.05 0.3 -1.45", aim: "0 0.28" },
});
