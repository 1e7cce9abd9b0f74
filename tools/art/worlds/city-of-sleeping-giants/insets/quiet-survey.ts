import { box, disc, glowing, limb, paint, place, rgb, route, type Scene } from "../../../engine";
import { iron } from "../../../props/materials";
import { CYAN, EMERALD, LAMPLIGHT } from "../palette";
import { brass, timber } from "../props/materials";
import { plaza } from "../props/plaza";
import { sleeper } from "../props/sleeper";

/** A brass theodolite sights a sleeping face under the moon. */
export function quietSurvey(): Scene {
  const telescope = [
    paint(
      brass,
      disc([0, 0, 0], 0.11, 1),
      disc([0, 0, 0.48], 0.16, 0.3),
      disc([0, 0, -0.6], 0.055, 0.3),
      disc([0, 0, -0.75], 0.08, 0.05),
    ),
    paint(iron, disc([0, 0, -0.34], 0.125, 0.14), disc([0, 0, 0.3], 0.14, 0.06)),
    paint(glowing(rgb(EMERALD, 4)), disc([0, 0, 0.63], 0.13, 0.02), limb([0, 0, 0.6], [0, 0, 1.9], 0.014, 0.003)),
  ];
  const dial = [
    paint(
      brass,
      disc([0, 0, 0], 0.24, 0.04, 0.18),
      disc([0, 0, 0], 0.06, 0.08),
      box([0, -0.22, 0.04], [0.1, 0.44, 0.05]),
    ),
    [0, 60, 120].map((roll) => place({ roll }, paint(brass, box([0, 0, 0], [0.4, 0.025, 0.025])))),
  ];
  return plaza({
    accent: CYAN,
    moon: [0.23, 0.17, 1],
    lights: [{ at: [-1.4, 1.8, -1.4], color: rgb(LAMPLIGHT, 3), size: 0.2 }],
    parts: [
      place(
        { at: [-0.85, 1.4, 0] },
        place({ yaw: 104, pitch: 1 }, telescope),
        place({ at: [0, 0, -0.18] }, dial),
        paint(brass, box([0, -0.46, 0], [0.46, 0.1, 0.42], 0.03)),
        paint(
          timber,
          ...route("-0.6 -1.4 -0.3, 0.6 -1.4 -0.3, 0.1 -1.4 0.6").map((foot) =>
            limb([foot[0] * 0.25, -0.52, 0], foot, 0.06, 0.03),
          ),
        ),
      ),
      place({ at: [3.6, 1, 11], size: 1.75, yaw: 102 }, place({ roll: -20 }, place({ pitch: 90 }, sleeper(0)))),
    ],
  });
}
