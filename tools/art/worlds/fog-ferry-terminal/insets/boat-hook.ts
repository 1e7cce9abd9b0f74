import { chain, clouds, limb, type Material, paint, place, rgb, route, type Scene } from "../../../engine";
import { LAMP } from "../palette";
import { lifebelt } from "../props/harbour";
import { fogBanks, outdoors } from "../props/stages";
import { brass, sea } from "../props/surfaces";

/** A pole reaches into the fog, and comes back with a lifebelt. */
export function boatHook(): Scene {
  const ash: Material = ([x, y, z]) => ({ color: rgb(0xb07a3c, 0.3 + clouds(x * 6, y * 70, z * 70)), gloss: 0.3 });
  const hook = place(
    { at: [0.02, 1.52, 0], roll: 14, size: 1.25 },
    paint(ash, limb([-2, 0, 0], [-0.2, 0, 0], 0.03)),
    paint(
      brass,
      limb([-0.3, 0, 0], [-0.02, 0, 0], 0.04, 0.026),
      limb([0, 0, 0], [0.42, 0.02, 0], 0.026, 0.012),
      ...chain(
        route(
          "0 0 0, 0.13 -0.04 0, 0.21 -0.13 0, 0.19 -0.23 -0.04, 0.09 -0.27 -0.09, -0.02 -0.22 -0.11, -0.07 -0.15 -0.11",
        ),
        0.028,
        0.011,
      ),
    ),
  );
  return outdoors({
    camera: { at: [0, 1.3, -3.2], aim: [-0.02, 1.17, 0], fov: 25, blur: 0.006 },
    fog: { depth: 11, color: fogBanks(0.65) },
    lights: [
      { at: [-0.7, 2.3, -1.1], color: rgb(LAMP, 3.2), size: 0.1, haze: 0.006 },
      { at: [1.6, 2.2, 1.2], color: rgb(0xcfe8cc, 7), size: 0.2 },
    ],
    parts: [sea(0.55), hook, place({ at: [0.36, 1.02, 0], yaw: -32, roll: 25, size: 0.9 }, lifebelt())],
  });
}
