import { box, clouds, type Material, mix, paint, place, rgb, type Scene, smooth, times } from "../../../engine";
import { FOG } from "../palette";
import { pendantLamp, railing } from "../props/harbour";
import { fogBanks, outdoors } from "../props/stages";
import { rusted, sea } from "../props/surfaces";

/** A wet ramp climbs into the fog, toward no ship. */
export function slickGangway(): Scene {
  const treads: Material = ([x, , z]) => ({
    color: mix(rgb(0x56625a), rgb(0x4c8a2a), smooth(0.45, 0.6, clouds(x * 3, z * 2))),
    gloss: 0.85,
  });
  const gangway = place(
    { at: [-1.3, 0.4, -0.8], yaw: 38, pitch: -13 },
    paint(treads, box([0, 0, 4], [1.2, 0.1, 10])),
    paint(rusted(0xe8b428, 6), ...times(18, (i) => box([0, 0.06, i * 0.5 - 0.7], [1.1, 0.04, 0.06]))),
    [-0.6, 0.6].map((x) => railing([x, 0, -0.6], [x, 0, 9], 9, rusted(0xd8dcc8, 6))),
  );
  const lamp = pendantLamp([-0.3, 3.3, 0.2], 11, 0.006);
  return outdoors({
    camera: { at: [-1.7, 2.3, -4.2], aim: [0, 1.35, 1], fov: 30, roll: -5 },
    fog: { depth: 10, color: ([x, y, z]) => fogBanks(1.2)([0.1 - x, y, z]) },
    lights: [lamp.light, { at: [-2, 3, -2], color: rgb(FOG, 5), size: 0.3 }],
    parts: [sea(-0.5), gangway, lamp.parts],
  });
}
