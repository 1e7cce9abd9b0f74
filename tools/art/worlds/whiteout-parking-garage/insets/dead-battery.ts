import { box, disc, type Material, matte, paint, place, rgb, type Scene, times } from "../../../engine";
import { ICE } from "../palette";
import { whiteoutCloseUp } from "../props/close-up";
import { drift, icicles, worn } from "../props/winter";

/** An iced-over car battery, its gauge down to the last red bar. */
export function deadBattery(): Scene {
  const casing = worn(0x4a525c);
  const gauge: Material = ([x, y]) => {
    const inside = Math.max(Math.abs(x + 0.01) - 0.15, Math.abs(y - 0.165) - 0.065);
    if (inside < -0.02 && x < -0.095) return { color: [0, 0, 0], glow: rgb(0xff2a14, 4) };
    const drawn = Math.abs(inside) < 0.008 || (x > 0.14 && x < 0.175 && Math.abs(y - 0.165) < 0.028);
    return { color: rgb(0x0a0d12), glow: rgb(0xff5a30, drawn ? 0.9 : 0) };
  };
  const battery = place(
    { yaw: -24 },
    paint(casing, box([0, 0.16, 0], [0.56, 0.32, 0.28], 0.012), box([0, 0.32, 0], [0.59, 0.05, 0.31], 0.01)),
    paint(gauge, box([0, 0.165, -0.14], [0.42, 0.19, 0.006])),
    times(4, (i) =>
      place({ at: [i * 0.075 - 0.112, 0.35, -0.04], pitch: 90 }, paint(worn(0xd9a52e), disc([0, 0, 0], 0.026, 0.03))),
    ),
    [0xe02a18, 0x3a6ea8].map((hex, i) =>
      place(
        { at: [i * 0.45 - 0.225, 0.35, -0.08], pitch: -90 },
        paint(matte(rgb(hex)), disc([0, 0, 0], 0.046, 0.04)),
        paint(matte(rgb(0xc0c6cc), 0.4), disc([0, 0, 0.04], 0.024, 0.07)),
      ),
    ),
    place(
      { at: [0, 0.3, -0.155], size: 0.3 },
      icicles([-0.97, 0, 0], [-0.7, 0, 0], 7, 0.9),
      icicles([0.65, 0, 0], [0.97, 0, 0], 9, 0.9),
      icicles([-0.7, 0, 0], [0.7, 0, 0], 26, 0.2),
    ),
  );
  return whiteoutCloseUp(
    [
      battery,
      place({ size: 0.2 }, drift([2.3, -0.1, 0.5], [1.7, 0.55, 1.3]), drift([-2.3, -0.1, 0.6], [1.7, 0.45, 1.3])),
    ],
    [
      { at: [-0.04, 0.16, -0.3], color: rgb(0xff3a1c, 0.02), size: 0.04, haze: 0.08 },
      { at: [0.9, 0.9, -0.5], color: rgb(ICE, 0.9), size: 0.1 },
    ],
    { at: [0, 0.5, -1.35], aim: [0, 0.2, 0] },
  );
}
