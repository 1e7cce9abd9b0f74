import { box, carve, lamp, limb, mottled, noise, rgb, smooth } from "../../../recipe";
import { DUSK, ICE, SODIUM } from "../palette";
import { garageHall } from "../props/stage";
import { snow } from "../props/winter";

const [orange, white] = [0xff5a10, 0xf0f0e8].map((hex) => mottled(hex, 0.5, 1, "20 20 0", 0.2));
const plastic = orange.where(([, y]) => Math.abs(y - 0.56) < 0.055 || Math.abs(y - 0.37) < 0.04, white);

function dune(x: number, y: number, z: number): number {
  const across = z - 0.55 - 0.35 * Math.sin(x * 1.7 + 0.6);
  const crest = (0.2 + 0.62 * smooth(1.1, -0.8, x) * smooth(-3, -0.8, x)) * Math.exp(-Math.abs(across) * 1.25);
  return (y + 0.02 - crest - 0.005 * Math.sin(x * 34 + z * 18 + noise(x * 3, z * 3) * 7)) * 0.55;
}

/** Wind-cut snow has half swallowed a traffic cone. */
export default garageHall({
  cover: 0.3,
  props: plastic.shape(carve(limb("0 -0.1", "0 0.8", 0.2, 0.025), box("0 0.9", "1 0.26 1"))),
  pose: { at: [0.34, -0.1, 0.25], roll: -13 },
  extras: snow.shape({ min: [-4, 0, -1], max: [4, 1.1, 3], distance: dune }),
  lamps: [
    lamp("-2.6 2.2 -0.5", ICE, 12, { aim: "0 0.3 0.6", cone: 42, size: 0.05 }),
    lamp("1.6 1.4", SODIUM, 2, { aim: "0.5 0.6 0.3", cone: 16, haze: 0.008 }),
  ],
  ambient: { color: rgb(DUSK, 0.4), reach: 0.5 },
  sky: () => rgb(DUSK, 0.35),
  fog: { depth: 14, color: () => rgb(0x1c3149) },
  motes: [{ count: 3000, near: 1.4, far: 4, size: 0.002, streak: [0.03, -0.004, 0], glow: rgb(ICE, 0.2) }],
  view: { at: "0 0.6 -2.3", aim: "0 0.42 0.3", fov: 28, blur: 0.002 },
});
