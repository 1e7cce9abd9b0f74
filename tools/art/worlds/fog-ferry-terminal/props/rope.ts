import { chain, type Material, type Parts, paint, rgb, smooth, stripe, times, type Vec } from "../../../engine";

const hemp: Material = ([x, y, z]) => ({
  color: rgb(0xa89060, 0.25 + 0.7 * smooth(0, 0.008, stripe(x + y * 1.5 + z * 0.6, 0.028))),
});

/** Three turns of rope, lying on the origin. */
export const ropeCoil = (radius: number): Parts =>
  paint(
    hemp,
    ...chain(
      times(43, (i): Vec => [Math.cos(i * 0.45) * radius, 0.016 + i * 0.0018, Math.sin(i * 0.45) * radius]),
      0.016,
    ),
  );
