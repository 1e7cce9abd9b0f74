import { box, disc, type Material, paint, place, rgb, type Scene, stripe, times } from "../../../engine";
import { BEAM } from "../palette";
import { bollard, lampPost, lifebelt } from "../props/harbour";
import { fogBanks, outdoors } from "../props/stages";
import { rusted, sea, stone } from "../props/surfaces";

/** The stones stop, the chain has parted, and the water is a long way down. */
export function edgeOfTheQuay(): Scene {
  const coping: Material = (p, n) =>
    p[0] > -0.34 && p[1] > -0.22
      ? rusted(stripe(p[2] + p[0] + p[1], 0.6) < 0.15 ? 0xf0bc28 : 0x151a18, 5)(p, n)
      : stone(p, n);
  const links = times(15, (i) =>
    place(
      { at: [Math.min(0.08, -0.5 + i * 0.11), 0.4 - Math.max(i * 0.06, i * 0.12 - 0.32), -0.05], roll: i < 6 ? 60 : 0 },
      place({ yaw: i * 90 + 20 }, paint(rusted(0x9a6a40), disc([0, 0, 0], 0.08, 0.03, 0.048))),
    ),
  );
  const lamp = lampPost([-1.3, 0, 1.4], 9);
  return outdoors({
    camera: { at: [1.9, 1.3, -4.2], aim: [0.05, -0.05, 0], fov: 28, roll: 4 },
    fog: { depth: 15, color: ([x, y, z]) => fogBanks(1.5)([-x - 0.6, y + 0.2, z]) },
    lights: [
      { ...lamp.light, haze: 0.002 },
      { at: [1.5, 1.5, -1.5], color: rgb(BEAM, 6), size: 0.2 },
    ],
    parts: [
      sea(-1.7),
      paint(coping, box([-5, -2, 10], [10, 4, 22], 0.03)),
      [0, 3.5, 7].map((z) => place({ at: [-0.68, 0, z] }, bollard())),
      links,
      lamp.parts,
      place({ at: [0.75, -1.58, 2.6], pitch: 74, size: 1.25 }, lifebelt()),
    ],
  });
}
