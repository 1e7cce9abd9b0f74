import { clouds, mix, place, rgb, type Scene, smooth, type Vec } from "../../../recipe";
import { BEAM, FOG } from "../palette";
import { lighthouse } from "../props/harbour";
import { fogBanks, outdoors } from "../props/stages";
import { sea } from "../props/surfaces";

/** A breaker of fog, which climbs to the left and curls over at its crest. */
function wave(ray: Vec): Vec {
  const [x, y] = ray;
  const billows = clouds(x * 13, y * 17, 2, 5);
  const curl = Math.hypot(x + 0.02, y - 0.125) + (billows - 0.5) * 0.13;
  const body =
    smooth(0.25, 0.22, Math.hypot(x + 0.1, y - 0.11) + (billows - 0.5) * 0.13) + smooth(-0.15, -0.3, x + billows * 0.1);
  const mass = Math.min(1, body) * smooth(0.1, 0.14, Math.hypot(x - 0.09, y - 0.1) + (billows - 0.5) * 0.13);
  return mix(fogBanks(0.35)(ray), rgb(FOG, 0.12 + billows * billows * (1.2 + 5 * curl)), mass);
}

/** It is about to fall on the lighthouse. */
export default (): Scene =>
  outdoors({
    camera: { at: [0, 1.6, -60], aim: [0, 10.5, 0], fov: 26 },
    fog: { depth: 170, color: wave },
    sky: wave,
    lights: [{ at: [7, 10.6, -2], color: rgb(BEAM, 26), size: 0.3, haze: 0.03 }],
    parts: [sea(0), place({ at: [7, 0, 0] }, lighthouse())],
  });
