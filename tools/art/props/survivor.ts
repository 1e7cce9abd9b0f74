import {
  add,
  ball,
  blend,
  box,
  chain,
  limb,
  matte,
  mix,
  type Parts,
  paint,
  place,
  rgb,
  roughen,
  route,
  type Spot,
  spot,
  sub,
  unit,
  type Vec,
} from "../engine";

export interface Stance {
  hip: Spot;
  neck: Spot;
  /** Each is the `route` of an elbow and a hand. */
  arms: [string, string];
  /** Each is the `route` of a knee, an ankle and a toe. */
  legs: [string, string];
  /** The `route` that the scarf blows along. */
  scarf: string;
}

/** The player, 1.75 m tall and facing +X. A pack and a scarf keep them from being taken for the Walker. */
export function survivor({ arms, legs, scarf, ...trunk }: Stance, scarfColor: number): Parts {
  const hip = spot(trunk.hip),
    neck = spot(trunk.neck);
  const spine = unit(sub(neck, hip));
  const back: Vec = [-spine[1], spine[0], 0];
  const chest = add(neck, spine, -0.13);
  const head = add(add(neck, spine, 0.15), back, -0.03);
  const sleeves = arms.flatMap((arm) => chain([add(neck, spine, -0.08), ...route(arm)], 0.075, 0.04));
  const trousers = legs.flatMap((leg) => chain([hip, ...route(leg)], 0.105, 0.04));
  const knot = add(neck, spine, 0.02);
  return [
    paint(
      matte(rgb(0x2a2d36)),
      roughen(
        blend(0.05, limb(add(hip, spine, 0.05), chest, 0.135, 0.145), ...sleeves, ...trousers),
        0.03,
        [12, 12, 12],
      ),
      blend(0.03, ball(head, [0.1, 0.115, 0.09]), limb(neck, head, 0.05)),
      ...arms.map((arm) => ball(route(arm)[1], 0.052)),
    ),
    place(
      { at: add(mix(hip, neck, 0.58), back, 0.2), roll: (Math.atan2(back[1], -back[0]) * -180) / Math.PI },
      paint(matte(rgb(0x3a342e)), box([0, 0, 0], [0.2, 0.38, 0.28], 0.07)),
    ),
    paint(
      () => ({ color: rgb(scarfColor), glow: rgb(scarfColor, 0.12) }),
      ball(knot, [0.1, 0.06, 0.1]),
      ...chain([knot, ...route(scarf)], 0.042, 0.014),
    ),
  ];
}
