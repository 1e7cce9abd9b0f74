import { place, type Scene, times } from "../../../engine";
import { pendantLamp } from "../props/harbour";
import { fogBanks, indoors } from "../props/stages";
import { passenger } from "../props/terminal";

/** A line of passengers, who have all turned to look. */
export function thePatientQueue(): Scene {
  const lamp = pendantLamp([0.1, 3, 2.4], 22, 0.035);
  return indoors({
    camera: { at: [0, 1.3, -3.5], aim: [0, 1.25, 0], fov: 27 },
    fog: { depth: 10, color: fogBanks(1.1) },
    lights: [lamp.light],
    parts: [
      lamp.parts,
      times(8, (i) =>
        place({ at: [-0.9 + i * 0.66 - i * i * 0.022, 0, i * 0.75 - 0.3], yaw: i * 3 - 10 }, passenger(i + 1)),
      ),
    ],
  });
}
