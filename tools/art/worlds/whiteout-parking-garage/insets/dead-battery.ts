import { box, lamp, place, plain, rgb, row, stuff } from "../../../recipe";
import { ICE } from "../palette";
import { closeUp } from "../props/stage";
import { drift, icicles, worn } from "../props/winter";

const gauge = stuff(([x, y]) => {
  const inside = Math.max(Math.abs(x + 0.01) - 0.15, Math.abs(y - 0.165) - 0.065);
  if (inside < -0.02 && x < -0.095) return { color: [0, 0, 0], glow: rgb(0xff2a14, 4) };
  const isDrawn = Math.abs(inside) < 0.008 || (x > 0.14 && x < 0.175 && Math.abs(y - 0.165) < 0.028);
  return { color: rgb(0x0a0d12), glow: rgb(0xff5a30, isDrawn ? 0.9 : 0) };
});
const post = plain(0xc0c6cc, 0.4).disc("0 0 0.04", 0.024, 0.07);

/** An iced-over car battery, its gauge down to the last red bar. */
export default closeUp({
  props: [
    worn(0x4a525c).shape(box("0 0.16", "0.56 0.32 0.28", 0.012), box("0 0.32", "0.59 0.05 0.31", 0.01)),
    gauge.box("0 0.165 -0.14", "0.42 0.19 0.006", 0),
    row("-0.112 0.35 -0.04", "0.075 0", 4).map((at) =>
      place({ at, pitch: 90 }, worn(0xd9a52e).disc("0 0", 0.026, 0.03)),
    ),
    place({ at: [-0.225, 0.35, -0.08], pitch: -90 }, plain(0xe02a18).disc("0 0", 0.046, 0.04), post),
    place({ at: [0.225, 0.35, -0.08], pitch: -90 }, plain(0x3a6ea8).disc("0 0", 0.046, 0.04), post),
    place(
      { at: [0, 0.3, -0.155], size: 0.3 },
      icicles("-0.97 0", "-0.7 0", 7, 0.9),
      icicles("0.65 0", "0.97 0", 9, 0.9),
      icicles("-0.7 0", "0.7 0", 26, 0.2),
    ),
  ],
  pose: { yaw: -24 },
  extras: place({ size: 0.2 }, drift("2.3 -0.1 0.5", "1.7 0.55 1.3"), drift("-2.3 -0.1 0.6", "1.7 0.45 1.3")),
  lamps: [lamp("-0.04 0.16 -0.3", 0xff3a1c, 0.02, { size: 0.04, haze: 0.08 }), lamp("0.9 0.9 -0.5", ICE, 0.9)],
  view: { at: "0 0.5 -1.35", aim: "0 0.2" },
});
