import {
  add,
  ball,
  blend,
  box,
  carve,
  chain,
  disc,
  glowing,
  hash,
  limb,
  type Material,
  matte,
  type Parts,
  paint,
  place,
  random,
  rgb,
  route,
  stripe,
  times,
  type Vec,
} from "../../../engine";
import { lathe } from "../../../props/forms";
import { gunmetal } from "../../../recipe";
import { BEAM, LAMP, PORT } from "../palette";
import { brass, rusted, wetIron } from "./surfaces";

/** A waist-high tripod turnstile. Its arms reach toward +X, and a red lamp faces -Z. */
export function turnstile(): Parts {
  const hub: Vec = [0.2, 0.82, -0.1];
  const cross: Material = ([x, y]) => ({
    color: [0, 0, 0],
    glow: rgb(PORT, Math.abs(Math.abs(x) - Math.abs(y - 0.82)) < 0.022 ? 7 : 0.03),
  });
  return [
    paint(rusted(0x4f7562, 8), box([0, 0.5, 0], [0.28, 1, 0.7], 0.05), box([0, 0.03, 0], [0.36, 0.06, 0.8])),
    paint(brass, box([0, 1, 0], [0.33, 0.07, 0.76], 0.03), ball(hub, 0.085)),
    paint(
      matte(rgb(0xc4ccc0), 0.6),
      ...route("0.86 0.84 -0.1, 0.44 0.36 -0.5, 0.44 0.36 0.3").map((tip) => limb(hub, tip, 0.026)),
    ),
    paint(cross, disc([0, 0.82, -0.35], 0.09, 0.02)),
  ];
}

/** A slatted bench 2.4 m long, facing -Z. */
export const bench = (): Parts => [
  paint(
    rusted(0x6a4a2a, 6),
    ...times(3, (i) => box([0, 0.45, -0.15 * i], [2.4, 0.04, 0.12])),
    ...times(3, (i) => box([0, 0.6 + 0.14 * i, 0.1 + 0.03 * i], [2.4, 0.1, 0.03])),
  ),
  paint(
    gunmetal,
    ...[-1.05, 1.05].flatMap((x) =>
      chain(
        [
          [x, 0, -0.34],
          [x, 0.42, -0.3],
          [x, 0.42, 0.1],
          [x, 0.95, 0.2],
          [x, 0, 0.2],
        ],
        0.025,
      ),
    ),
  ),
];

/** Somebody who has waited a long time, facing -Z. Only the eyes catch the light. */
export function passenger(seed: number): Parts {
  const next = random(seed),
    lean = next(-0.05, 0.05),
    head: Vec = [lean, 1.62, -0.03];
  const coat = blend(
    0.09,
    lathe("0 0.45, 0.25 0.45, 0.19 1, 0.17 1.36, 0.05 1.47, 0.05 1.55, 0 1.55"),
    ...[-1, 1].flatMap((side) =>
      chain(
        [
          [0, 1.42, 0],
          [side * 0.2, 1.36, 0],
          [side * 0.28, 0.8, -0.03],
        ],
        0.07,
        0.045,
      ),
    ),
  );
  return place(
    { size: next(0.92, 1.08) },
    paint(
      matte(rgb(0x161d1b)),
      coat,
      ball(head, [0.095, 0.12, 0.1]),
      ...[-0.09, 0.09].map((x) => limb([x, 0.6, 0], [x, 0.03, 0], 0.075, 0.05)),
      ...(seed % 3 ? [ball(add(head, [0, 0.06, 0]), [0.2, 0.02, 0.2]), ball(add(head, [0, 0.1, 0]), 0.1)] : []),
      ...(seed % 2 ? [box([0.33, 0.52, 0], [0.14, 0.38, 0.5], 0.03)] : []),
    ),
    paint(glowing(rgb(BEAM, 9)), ...[-0.04, 0.04].map((x) => ball(add(head, [x, 0, -0.09]), 0.015))),
  );
}

/** A station clock 1 m across, facing -Z. */
export function clock(): Parts {
  const dial: Material = ([x, y]) => {
    const isMark = Math.hypot(x, y) > 0.34 && stripe(Math.atan2(y, x), Math.PI / 6) < 0.045;
    return { color: [0, 0, 0], glow: rgb(BEAM, isMark ? 0.02 : 0.9 - Math.hypot(x, y)) };
  };
  return [
    paint(dial, disc([0, 0, 0], 0.45, 0.06)),
    paint(
      gunmetal,
      disc([0, 0, 0], 0.52, 0.14, 0.44),
      limb([0, 0, -0.05], [-0.15, 0.32, -0.05], 0.022, 0.012),
      limb([0, 0, -0.05], [0.2, 0.1, -0.05], 0.028, 0.018),
      limb([0, 0.5, 0], [0, 4, 0], 0.025),
    ),
  ];
}

/** A board 2.4 m wide, facing -Z. On every row the time has given way to a red bar. */
export function departureBoard(): Parts {
  const flaps: Material = ([x, y]) => {
    const row = Math.round(y / 0.24),
      column = Math.round(x / 0.12),
      isFlap = Math.abs(x) < 1.13 && Math.abs(y) < 0.58 && stripe(y, 0.24) < 0.085 && stripe(x, 0.12) < 0.052;
    if (!isFlap) return { color: rgb(0x0b100e), gloss: 0.2 };
    const isLetter = column < 2 - hash(row, 3) * 5 && column !== -6,
      isInk =
        stripe(y, 0.24) < 0.065 && stripe(x, 0.12) < 0.04 && hash(Math.round(x / 0.03), Math.round(y / 0.03), 5) > 0.33;
    if (column > 3) return { color: rgb(0x1c2420), glow: rgb(PORT, stripe(y, 0.24) < 0.045 ? 3 : 0.04) };
    return { color: rgb(0x1c2420), glow: rgb(LAMP, isLetter && isInk ? 2.4 : 0) };
  };
  return [
    paint(flaps, box([0, 0, 0], [2.4, 1.3, 0.1])),
    paint(
      wetIron,
      box([0, 0, 0.06], [2.56, 1.46, 0.16], 0.03),
      ...[-1, 1].map((x) => limb([x, 0.7, 0], [x, 4, 0], 0.02)),
    ),
  ];
}

/** A wall 24 m long of tall arched windows, at Z = 0. */
export const windowWall = (): Parts =>
  times(8, (bay) =>
    place(
      { at: [bay * 3 - 10.5, 0, 0] },
      paint(
        wetIron,
        carve(box([0, 3.5, 0], [3, 7, 0.25]), blend(0.01, box([0, 2.1, 0], [2.3, 2.4, 1]), disc([0, 3.3, 0], 1.15, 1))),
        ...[-0.4, 0.4].map((x) => box([x, 2.7, 0], [0.05, 3.6, 0.05])),
        ...[2.1, 3.3].map((y) => box([0, y, 0], [2.4, 0.05, 0.05])),
      ),
    ),
  );
