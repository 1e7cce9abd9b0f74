import { add, chain, limb, type Parts, rgb, type Spot, spot, sub, times, unit, wheel } from "../../engine";
import { curve } from "../../props/forms";
import { SHIELDING } from "../../props/stances";
import { survivor } from "../../props/survivor";
import { halo, lamp, plain } from "../../recipe";
import { nowhere } from "../stage";

const LIME = 0xb8dc3c;

/** A stem that curls inward about `centre`, from the angle `start` through `turn`, with thorns on alternate sides. */
function bramble(centre: Spot, radius: number, start: number, turn: number): Parts {
  const steps = Math.round(Math.abs(turn) * radius * 11);
  const stem = curve(steps + 1, (t) => add(spot(centre), wheel(start + turn * t, radius * (1 - 0.6 * t))));
  const thorns = times(Math.floor(steps / 2), (i) => {
    const root = stem[i * 2 + 1],
      [dx, dy] = unit(sub(root, stem[i * 2]));
    return limb(root, add(root, [-dy, dx, 0], (i % 2 ? 1 : -1) * (0.17 - (0.16 * i) / steps)), 0.032, 0.001);
  });
  return plain(0x22241a).shape(chain(stem, 0.042, 0.012), thorns);
}

/** The player forces a way through brambles, an arm across the face. */
export default nowhere({
  accent: LIME,
  props: survivor(SHIELDING, 0xff2038),
  extras: [
    bramble("0.88 1.02 0.1", 0.68, -1.5, 7.2),
    bramble("1.25 0.35 -0.2", 0.8, 3.7, -3.8),
    bramble("-1 0.85 0.1", 0.62, 4.1, -6.4),
    bramble("-0.45 -0.1 -0.35", 0.8, 3.2, -2.6),
    bramble("0.8 1.2 0.5", 1.2, -0.9, 3.2),
    bramble("-0.95 1.45 0.5", 0.8, 3.8, -3.4),
  ],
  lamps: [lamp("0.4 1.4 2.4", LIME, 12)],
  fog: halo(rgb(LIME, 1.1), [0, 0.1], 0.54),
  view: { at: "0 0.6 -3.6", aim: "0 0.95" },
});
