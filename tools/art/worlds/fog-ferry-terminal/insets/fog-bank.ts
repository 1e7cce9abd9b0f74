import { clouds, lamp, mix, place, rgb, smooth, type Vec } from "../../../recipe";
import { BEAM, FOG } from "../palette";
import { lighthouse } from "../props/harbour";
import { fogBanks, outdoors } from "../props/stage";
import { sea } from "../props/surfaces";

/** A breaker of fog, which climbs to the left and curls over at its crest. */
function wave([x, y, z]: Vec): Vec {
  const billows = clouds(x * 13, y * 17, 2, 5);
  const from = (u: number, v: number): number => Math.hypot(x - u, y - v) + (billows - 0.5) * 0.13;
  const body = smooth(0.25, 0.22, from(-0.1, 0.11)) + smooth(-0.15, -0.3, x + billows * 0.1);
  const mass = Math.min(1, body) * smooth(0.1, 0.14, from(0.09, 0.1));
  return mix(fogBanks(0.35)([x, y, z]), rgb(FOG, 0.12 + billows * billows * (1.2 + 5 * from(-0.02, 0.125))), mass);
}

/** It is about to fall on the lighthouse. */
export default outdoors({
  props: [sea(0), place({ at: [7, 0, 0] }, lighthouse())],
  lamps: [lamp("7 10.6 -2", BEAM, 26, { size: 0.3, haze: 0.03 })],
  fog: { depth: 170, color: wave },
  view: { at: "0 1.6 -60", aim: "0 10.5", fov: 26 },
});
