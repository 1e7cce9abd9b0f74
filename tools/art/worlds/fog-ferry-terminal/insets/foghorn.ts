import { box, disc, glowing, limb, paint, place, rgb, type Scene, times } from "../../../engine";
import { lathe } from "../../../props/forms";
import { BEAM, LAMP } from "../palette";
import { pierCloseUp } from "../props/stages";
import { brass, rusted } from "../props/surfaces";

/** A brass horn sounds, and the fog rings with it. */
export function foghorn(): Scene {
  const rings = times(3, (i) =>
    place(
      { at: [0, 0.6 + i * 0.1, 0], pitch: 90 },
      paint(glowing(rgb(BEAM, 1.6 / (1 + i * i))), disc([0, 0, 0], 0.2 + i * 0.04, 0.004, 0.192 + i * 0.04)),
    ),
  );
  const horn = place(
    { at: [-0.4, 0.25, 0.16], roll: -88, yaw: 30 },
    paint(
      brass,
      lathe("0 0, 0.025 0, 0.032 0.2, 0.055 0.34, 0.1 0.44, 0.175 0.5, 0.17 0.512, 0.09 0.452, 0.04 0.34, 0 0.25"),
      lathe("0 -0.07, 0.06 -0.07, 0.075 -0.05, 0.075 0.02, 0.03 0.05, 0 0.05"),
    ),
    rings,
  );
  const stand = place(
    { at: [-0.3, 0, 0.1], yaw: 30 },
    paint(rusted(0xa82e1c), limb([-0.14, 0.08, 0], [0.16, 0.08, 0], 0.08), box([0.03, 0.18, 0], [0.04, 0.12, 0.04])),
  );
  return pierCloseUp(
    [horn, stand],
    [
      { at: [0.3, 0.5, -0.55], color: rgb(LAMP, 0.55), size: 0.08 },
      { at: [-0.5, 0.6, -0.3], color: rgb(BEAM, 0.22), size: 0.08 },
    ],
    { at: [0, 0.3, -1.5], aim: [-0.04, 0.235, 0] },
  );
}
