import { place, type Scene } from "../../../engine";
import { AMBER } from "../palette";
import { stall } from "../props/market";
import { inLane, lamp } from "../props/stage";

export function eggStall(): Scene {
  return inLane(
    place({ yaw: -18 }, stall(0xc02416)),
    [lamp([0.1, 1.85, -0.6], AMBER, 1.3, 0.008), lamp([0.8, 1.4, -2.2], 0xff8a50, 2)],
    { at: [0.3, 1.5, -4.9], aim: [0, 1.52, 0], fov: 26 },
  );
}
