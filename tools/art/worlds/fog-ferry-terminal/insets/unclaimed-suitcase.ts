import {
  ball,
  box,
  chain,
  glowing,
  type Material,
  matte,
  mirror,
  paint,
  place,
  rgb,
  route,
  type Scene,
} from "../../../engine";
import { BEAM, LAMP } from "../palette";
import { fogBanks, indoors } from "../props/stages";
import { brass, rusted } from "../props/surfaces";
import { bench } from "../props/terminal";

/** A labelled case stands alone, with light at its seam. */
export function unclaimedSuitcase(): Scene {
  const leather: Material = (p, n) => {
    const [x, y] = p;
    if (Math.abs(Math.abs(x) - 0.19) < 0.02) return { color: rgb(0x2a1a10), gloss: 0.3 };
    if (Math.hypot(x + 0.06, y - 0.25) < 0.06) return rusted(0xe8dcb0, 14)(p, n);
    if (Math.abs(x - 0.07 + (y - 0.13) * 0.3) < 0.065 && Math.abs(y - 0.13 - x * 0.3 + 0.02) < 0.04)
      return rusted(0x2a8a96, 14)(p, n);
    return rusted(0x9a4e22, 14)(p, n);
  };
  const suitcase = place(
    { yaw: -30 },
    paint(leather, ...[-0.048, 0.048].map((z) => box([0, 0.2, z], [0.6, 0.39, 0.084], 0.025))),
    paint(glowing(rgb(LAMP, 9)), box([0, 0.2, 0], [0.594, 0.384, 0.014], 0.006)),
    paint(
      brass,
      ...[0.03, 0.37].map((y) => mirror(ball([0.275, y, -0.066], 0.032))),
      mirror(box([0.19, 0.33, -0.092], [0.05, 0.04, 0.012])),
    ),
    paint(matte(rgb(0x3a2414), 0.3), ...chain(route("0.085 0.39 0, 0.07 0.45 0, 0 0.46 0"), 0.014).map(mirror)),
  );
  return indoors({
    camera: { at: [0.15, 0.42, -1.5], aim: [0, 0.24, 0], fov: 26, blur: 0.008 },
    fog: { depth: 7, color: fogBanks(0.7) },
    lights: [
      { at: [0.5, 1.1, -0.7], aim: [0, 0.1, 0], cone: 34, color: rgb(BEAM, 1.9), size: 0.1, haze: 0.01 },
      { at: [0.3, 0.25, 0.2], color: rgb(LAMP, 0.05), size: 0.04, haze: 0.15 },
    ],
    parts: [suitcase, place({ at: [-1.5, 0, 2.6], yaw: -20 }, bench())],
  });
}
