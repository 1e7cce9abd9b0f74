import { curve, drum, lathe } from "../../../props/forms";
import { lamp, neon, orbit, painted, place, plain, rgb, stripe, times } from "../../../recipe";
import { AMBER } from "../palette";
import { onCounter } from "../props/stage";
import { steam } from "../props/steam";

const china = painted(([x, y, z]) => {
  const isBand = y > 0.125 && y < 0.165 && stripe(Math.atan2(z, x) + y * 4, 0.26) > 0.03;
  return rgb(isBand || y < 0.025 ? 0xc02416 : 0xe8e0cc);
}, 0.25);
const BOWL = "0.05 0, 0.1 0, 0.1 0.02, 0.17 0.06, 0.22 0.12, 0.25 0.19, 0.245 0.19, 0.16 0.07, 0.05 0.04";
const sway = (i: number, t: number): number => Math.sin(t * 9 + i * 2) * 0.008 - (1 - t) * (0.06 - i * 0.012);
const lifted = times(7, (i) => curve(9, (t) => [0.02 + i * 0.017 + sway(i, t), 0.17 + t * (0.2 + i * 0.004), -0.02]));
const coils = times(9, (i) =>
  curve(9, (t) => orbit(t * 4 + i, 0.06 + i * 0.012, 0.185 + 0.008 * Math.sin(t * 12 + i))),
);
const half = [plain(0xfff6e4).ball("0 0", "0.072 0.054 0.02"), neon(AMBER, 1.2).ball("0 0 -0.012", "0.032 0.03 0.012")];

/** Chopsticks lift noodles from a steaming bowl. */
export default onCounter({
  props: [
    china.shape(lathe(BOWL, 0.004)),
    plain(0x9a4a14, 0.3).shape(drum(0.228, 0.16, 0.175)),
    lifted.map((path) => plain(0xf4cf78).rod(path, 0.006)),
    coils.map((path) => plain(0xf4cf78).rod(path, 0.008)),
    plain(0xc02416, 0.3).rod("-0.04 0.35 -0.03, 0.46 0.46 -0.03; -0.04 0.365, 0.46 0.42", 0.005, 0.009),
    place({ at: [-0.13, 0.215, -0.07], pitch: 35, roll: 20 }, half),
  ],
  lamps: [lamp("0.45 0.6 -0.55", 0xffc890, 0.5), ...steam([-0.08, 0.18, 0.1], 0.2, 3)],
  view: { at: "0.08 0.5 -1.3", aim: "0.03 0.24" },
});
