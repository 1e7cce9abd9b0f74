import { clouds, orbit, type Parts, place, plain, random, rgb, scale, smooth, times } from "../../../recipe";
import { MAGENTA, MINT } from "../palette";
import { gleam } from "../props/fungus";
import { swirl, washer } from "../props/machines";
import { room } from "../props/stage";

const next = random(6);
const suds = plain(0xf0e4ee, 0.4).lit((p) => rgb(MAGENTA, 0.05 + 0.5 * smooth(0.45, 0.7, clouds(...scale(p, 5)))));
const fall = (t: number): Parts =>
  suds.ball([[next(-0.14, 0.14) * (1 + t * 0.5), 0.4 - t * t * 0.38, 0.04 - t * 0.3]], next(0.02, 0.06));

function flood(angle: number, r: number): Parts {
  const [x, y, z] = orbit(angle, r, (1 - r) * 0.1);
  return suds.ball([[x * 0.85 + 0.1, y, z * 0.36 - 0.36]], next(0.025, 0.085) * (1.15 - r * 0.6));
}

/** Glowing suds pour out of an open machine. */
export default room({
  mold: 0.4,
  props: [washer({ mold: 0.2 }), times(150, () => fall(next())), times(260, () => flood(next(0, 6.28), next() ** 0.7))],
  extras: [-0.74, 0.74].map((x) => place({ at: [x, 0, 0.06] }, washer({ glass: swirl(MINT, 0.1), hex: 0x4f8f7a }))),
  lamps: [
    gleam("0.2 1.2 -1.2", MINT, 0.9, 0),
    gleam("0 0.54 0.12", MAGENTA, 0.07, 0.1),
    gleam("0.4 0.45 -0.6", MAGENTA, 0.06),
  ],
  view: { at: "0.85 0.75 -2.3", aim: "0 0.46 -0.1", roll: 3 },
});
