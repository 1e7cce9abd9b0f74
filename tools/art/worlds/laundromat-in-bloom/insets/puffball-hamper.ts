import { ball, lamp, neon, noise, place, plain, rgb, scale, scatter, smooth, spots } from "../../../recipe";
import { ACID } from "../palette";
import { gleam } from "../props/fungus";
import { basket } from "../props/machines";
import { closeUp } from "../props/stage";

const skin = plain(0xe8dcb8).lit((p) => rgb(ACID, 0.03 + smooth(0.6, 0.75, noise(...scale(p, 90))) * 0.45));
const HEAP =
  "-0.19 0.32 -0.08, -0.03 0.33 -0.12, 0.17 0.33 -0.08, -0.11 0.38 0.08, 0.07 0.42 0.03, 0.43 0.06 -0.15, -0.42 0.05 -0.1";
const puff = scatter(420, 3, (next) => {
  const rise = next() ** 0.8;
  const [x, y] = [0.16 + (next() - next()) * 0.3, 0.17 + (next() - next()) * 0.1];
  return ball([0.07 + rise * x, 0.52 + rise * y, next(-0.05, 0.1)], next(0.001, 0.0045));
});

/** A basket heaped with puffballs, one of them going off. */
export default closeUp({
  props: [
    place({ yaw: -16 }, basket(0xd8506a)),
    spots(HEAP).map((at, i) => skin.ball([at], [0.085, 0.07, 0.095, 0.09, 0.11, 0.06, 0.05][i])),
    neon(ACID, 3).shape(ball("0.075 0.515 -0.005", "0.035 0.016 0.035"), puff),
  ],
  lamps: [gleam("0.14 0.6", ACID, 0.03, 0.4), lamp("0.6 0.5 -0.7", 0xffe0e8, 0.45)],
  view: { at: "0.1 0.55 -1.75", aim: "0.02 0.35" },
});
