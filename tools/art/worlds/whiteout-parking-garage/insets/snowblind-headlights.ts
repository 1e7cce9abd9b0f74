import { ball, glowing, type Light, paint, place, rgb, type Scene } from "../../../engine";
import { DUSK, ICE, SODIUM } from "../palette";
import { car } from "../props/car";
import { garageHall } from "../props/garage";

/** A car comes head on through the snow, and its lamps are all that can be seen. */
export function snowblindHeadlights(): Scene {
  const lamps = [-0.62, 0.62];
  const hall = garageHall(0.8, {
    camera: { at: [0.55, 0.75, -4.3], aim: [0.05, 0.8, 0], fov: 27, roll: -4 },
    lights: [
      ...lamps.flatMap((x): Light[] => [
        { at: [x, 0.7, -0.2], aim: [x * 3, 0.3, -5], cone: 38, color: rgb(0xffc070, 7), size: 0.05, haze: 0.00012 },
        { at: [x, 0.7, -0.3], color: rgb(SODIUM, 0.3), size: 0.03, haze: 0.05 },
      ]),
      { at: [-1, 2.5, 5], aim: [0, 0, 2], cone: 60, color: rgb(ICE, 20), size: 0.3 },
    ],
    motes: [{ count: 1500, near: 1, far: 5, size: 0.004, streak: [0.035, -0.018, 0], glow: rgb(ICE, 0.15) }],
    parts: [
      place({ at: [0, 0, 2.25], yaw: 90 }, car(0x2a3642, { lit: true, snowy: 0.9 })),
      paint(
        glowing(rgb(0xffc880, 14)),
        ...lamps.flatMap((x) => [
          ball([x, 0.7, -0.04], [0.17, 0.12, 0.04]),
          ball([x, 0.7, -0.08], [0.75, 0.004, 0.004]),
        ]),
      ),
    ],
  });
  return {
    ...hall,
    ambient: { ...hall.ambient, color: rgb(DUSK, 0.4) },
    fog: { depth: 16, color: () => rgb(0x1c4470) },
  };
}
