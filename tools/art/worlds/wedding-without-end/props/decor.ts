import { slack } from "../../../props/forms";
import {
  add,
  neon,
  noise,
  type Parts,
  place,
  polar,
  random,
  rgb,
  type Spot,
  type Stuff,
  spot,
  stuff,
  times,
  type Vec,
} from "../../../recipe";
import { BLUSH, CHAMPAGNE, CREAM, LEAF, ROSE } from "../palette";
import { blush, cream, fizz, glass, leaf, rose } from "./materials";

/** A rose of this radius, facing the camera. */
function bloom(at: Spot, size: number, hex: number): Parts {
  const petals = stuff(([x, y]) => {
    const turn = Math.hypot(x, y) * 3 + Math.atan2(y, x) / (Math.PI * 2) + noise(x * 3, y * 3) * 0.5;
    return { color: rgb(hex, 0.25 + 0.85 * (turn - Math.floor(turn)) ** 0.6) };
  });
  return place({ at: spot(at), size }, petals.ball("0 0", "1 0.95 0.7"));
}

/** A dome of roses in a collar of leaves, facing the camera. */
export const posy = (at: Spot, size: number): Parts =>
  place(
    { at: spot(at), size },
    times(9, (i) => place({ roll: i * 40 + 10 }, leaf.ball("0.86 0 0.1", "0.32 0.13 0.04"))),
    times(7, (i) => bloom(polar("0 0", 0.54, i * 51.4), 0.29, [ROSE, CREAM, BLUSH][i % 3])),
    bloom("0 0 -0.2", 0.34, BLUSH),
  );

/** A tied ribbon, twice `size` across. */
export const bow = (made: Stuff, at: Spot, size: number): Parts =>
  place(
    { at: spot(at), size },
    made.ball("0 0 -0.05", 0.2),
    [0, 180].map((yaw) =>
      place(
        { yaw },
        made.slab("0 0, 0.7 0.5, 0.95 0.42, 1 -0.1, 0.8 -0.26", 0.16, 0.06),
        made.slab("0 0, 0.25 -0.2, 0.7 -0.95, 0.45 -0.88, 0.32 -1.1", 0.06, 0.02),
      ),
    ),
  );

export const fairyLights = (from: Vec, to: Vec, sag: number, count: number, size: number): Parts =>
  neon(CHAMPAGNE, 5).ball(slack(from, to, sag, count), size);

/** Scraps of paper in the air, up to `reach` from a point. */
export function confetti(at: Spot, reach: Vec, count: number, size: number): Parts {
  const next = random(count);
  return times(count, (i) =>
    place(
      {
        at: add(spot(at), [next(-1, 1) * reach[0], next(-1, 1) * reach[1], next(-1, 1) * reach[2]]),
        roll: next(0, 180),
        yaw: next(-50, 50),
        size,
      },
      neon([ROSE, CREAM, BLUSH, CHAMPAGNE, LEAF][i % 5], 0.8).box("0 0", "1 0.6 0.1"),
    ),
  );
}

/** A shallow glass, 0.5 tall and as wide. */
export const coupe = (at: Spot): Parts => [
  glass.lathe("0.15 0, 0.025 0.035, 0.02 0.3", at),
  fizz.lathe("0.02 0.28, 0.16 0.33, 0.23 0.41, 0.25 0.48", at),
];

/** A tall glass, 1.5 high, on the origin. */
export const flute = (): Parts => [
  glass.lathe("0.22 0, 0.03 0.05, 0.025 0.6"),
  fizz.lathe("0.03 0.58, 0.13 0.72, 0.18 0.95, 0.18 1.3"),
  glass.lathe("0.18 1.3, 0.165 1.5"),
];

/** Each tier is 0.42 tall, and the top one 0.5 across. */
export const cake = (tiers: number): Parts =>
  times(tiers, (i) => {
    const [radius, y] = [0.25 + (tiers - 1 - i) * 0.2, i * 0.42];
    return [
      cream.lathe(`${radius} 0, ${radius} 0.38, ${radius - 0.04} 0.42`, [0, y, 0]),
      rose.lathe(`${radius + 0.015} 0, ${radius + 0.015} 0.08`, [0, y, 0]),
      blush.ball(
        times(9, (j) => [Math.cos(j * 0.39) * radius, y + 0.35, -Math.sin(j * 0.39) * radius]),
        "0.06 0.08 0.05",
      ),
      posy([(i % 2 ? 0.6 : -0.6) * radius, y + 0.4, -radius * 0.95], 0.17),
    ];
  });

/** A covered chair with a sash, seen from behind. */
export const chair = (): Parts => [
  cream.box("0 0.23 0.2", "0.44 0.46 0.44", 0.04),
  cream.box("0 0.66", "0.42 0.66 0.08", 0.04),
  rose.box("0 0.68", "0.44 0.1 0.1"),
  bow(rose, "0 0.68 -0.08", 0.19),
];
