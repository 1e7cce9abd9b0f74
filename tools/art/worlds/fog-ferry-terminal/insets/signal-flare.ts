import { add, chain, clouds, place, rgb, roughen, scatter, smooth, times, type Vec, wheel } from "../../../engine";
import { lamp, neon, stuff } from "../../../recipe";
import { PORT } from "../palette";
import { bollard } from "../props/harbour";
import { fogBanks, outdoors } from "../props/stage";
import { sea, wetIron } from "../props/surfaces";

const STAR: Vec = [1.5, 2.3, 0];
const fumes = stuff(([x, y]) => ({
  color: rgb(0xb0b0a0, 0.5),
  glow: rgb(0xffa888, 0.1 + 1.1 * smooth(-2, 2, x) * clouds(x * 5, y * 5)),
}));
const trail = times(15, (i): Vec => [-2.7 + i * 0.29, 0.75 + 1.68 * Math.sin(i * 0.135), 0.3]);
const embers = scatter(34, 8, (next) => {
  const [way, start] = [wheel(next(0, 6.28), 1), next(0.1, 0.5)];
  const end = add(add(STAR, way, start + next(0.15, 0.55)), [0, -start * 0.2, 0]);
  return neon(0xff6a40, 8).rod([add(STAR, way, start), end], 0.014, 0.004);
});
const jetty = [wetIron.box("-4.2 0.35 0.5", "3.6 0.14 1.4", 0), wetIron.box("-2.6 0, -3.4 0", "0.14 0.8 0.14", 0)];

/** A red flare hangs over the water at the top of its smoke. */
export default outdoors({
  props: [
    fumes.shape(chain(trail, 0.025, 0.12).map((puff) => roughen(puff, 0.13, "7 7 7"))),
    neon(0xffb090, 40).ball([STAR], 0.16),
    embers,
  ],
  extras: [sea(0), jetty, place({ at: [-2.85, 0.42, 0.2], size: 0.6 }, bollard())],
  lamps: [lamp(STAR, PORT, 6, { size: 0.15, haze: 0.009 })],
  fog: { depth: 26, color: fogBanks(0.7) },
  view: { at: "0 1 -9", aim: "0 1.65" },
});
