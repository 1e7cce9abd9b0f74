import { add, clamp, clouds, cracks, mix, noise, place, rgb, scale, smooth, stripe } from "../../../engine";
import { lamp, stuff } from "../../../recipe";
import { ICE, SNOW, SODIUM } from "../palette";
import { car } from "../props/car";
import { deck } from "../props/garage";
import { garageHall } from "../props/stage";

const dry = deck(-0.3, (x) => Math.abs(x + 1.2) < 0.06);
const floor = stuff((p, n) => {
  const [x, , z] = p;
  const edge = Math.hypot(x / 0.95, z / 0.72) + (clouds(x * 1.8, z * 1.8) - 0.5) * 0.9;
  if (edge > 1) return { color: mix(scale(dry(p, n).color, 0.4), SNOW, smooth(1.1, 1, edge) * clouds(x * 30, z * 30)) };
  const [r, angle] = [Math.hypot(x + 0.2, z + 0.05), Math.atan2(z + 0.05, x + 0.2) + stripe(x + z * 0.6, 0.3) * 0.5];
  const spoke = smooth(0.013 - r * 0.011, 0, stripe(angle + 0.25 * Math.sin(angle * 3), Math.PI / 4.5) * r);
  const crush = smooth(0.07, 0, cracks(x * 8, z * 8)) * smooth(0.45, 0.05, r) + smooth(0.16, 0, r) * 0.5;
  const white = clamp(spoke * smooth(1, 0.5, r) + crush + smooth(0.8, 1, edge) * clouds(x * 22, z * 22) * 1.4);
  const sheen = 0.12 + 0.3 * smooth(-0.6, 0.7, z) + 0.8 * smooth(0.5, 0.9, noise((x - z * 0.8) * 5, 3));
  const caught = smooth(0.3, 0, Math.hypot(x - 0.45 + (noise(x * 4, z * 30) - 0.5) * 0.14, (z - 0.15) * 0.4)) ** 3;
  const glow = add(mix(rgb(0x3d86b8, sheen), rgb(ICE, 1.1), white), rgb(SODIUM), caught * 3);
  return { color: rgb(0x0c1722), glow, gloss: 0.9 };
});

/** A starred sheet of ice beside a parked wheel, with a lamp caught in it. */
export default garageHall({
  cover: 0.1,
  props: [floor.box("0 0", "12 0.01 10", 0), place({ at: [2.3, 0, 1.7], yaw: 8 }, car(0x6f6f68))],
  lamps: [
    lamp("1.3 2.2 -0.1", SODIUM, 9, { aim: "1.1 0 1", cone: 30, haze: 0.005 }),
    lamp("-2 2 1.5", ICE, 7, { size: 0.2 }),
  ],
  view: { at: "-0.2 1.2 -2.9", aim: "0.08 0.12 0.1", fov: 27, roll: -3 },
});
