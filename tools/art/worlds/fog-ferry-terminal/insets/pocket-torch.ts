import { ball, box, glowing, type Material, matte, paint, place, rgb, type Scene } from "../../../engine";
import { lathe } from "../../../props/forms";
import { BEAM, LAMP, PORT } from "../palette";
import { ropeCoil } from "../props/rope";
import { pierCloseUp } from "../props/stages";
import { rusted } from "../props/surfaces";

/** A dropped torch throws its beam along the planks. */
export function pocketTorch(): Scene {
  const barrel: Material = (p, n) => rusted(p[1] < 0.04 ? 0x1a1a14 : 0xf0b422, 26)(p, n);
  const torch = place(
    { at: [-0.5, 0.06, 0.1], roll: -72, yaw: 26, size: 1.15 },
    paint(barrel, lathe("0 0, 0.04 0, 0.046 0.01, 0.046 0.31, 0 0.31")),
    paint(matte(rgb(0x3c4642), 0.5), lathe("0 0.3, 0.05 0.3, 0.088 0.38, 0.088 0.43, 0.078 0.43, 0.07 0.41, 0 0.41")),
    paint(matte(rgb(PORT)), box([-0.048, 0.26, -0.01], [0.025, 0.05, 0.03], 0.008)),
    paint(glowing(rgb(BEAM, 12)), ball([0, 0.415, 0], [0.074, 0.014, 0.074])),
  );
  return pierCloseUp(
    [torch, place({ at: [-0.24, 0, 0.02] }, ropeCoil(0.07))],
    [
      {
        at: [-0.17, 0.175, -0.062],
        aim: [0.815, 0.53, -0.54],
        cone: 27,
        color: rgb(0xffdc90, 2.4),
        size: 0.09,
        haze: 0.1,
      },
      { at: [-0.1, 0.55, -0.5], color: rgb(LAMP, 0.32), size: 0.1 },
    ],
    { at: [-0.05, 0.32, -1.25], aim: [-0.1, 0.18, 0] },
  );
}
