import { drum } from "../../../props/forms";
import { clouds, lamp, place, rgb, smooth, stripe, stuff, times } from "../../../recipe";
import { egg } from "../props/egg";
import { brass, lacquer } from "../props/materials";
import { onCounter } from "../props/stage";

const stone = stuff(([x, y, z]) => {
  const core = smooth(0.6, 0.1, Math.hypot(x * 1.35, y - 0.46));
  const radius = Math.hypot(x, (y - 0.45) * 0.8);
  const coil = radius < 0.27 ? smooth(0.034, 0.02, stripe(radius - Math.atan2(y - 0.45, x) * 0.0175, 0.11)) : 0;
  const light = (0.06 + core * 1.1) * (0.4 + clouds(x * 6, y * 6, z * 6)) * (1 - coil * 0.93);
  return { color: rgb(0x1f8a5a, 0.4), glow: rgb(0x4cf0a0, light), gloss: 0.5 };
});
const claw = brass.rod("0 0.01 -0.19, 0 0.04 -0.15, 0 0.06 -0.09, 0 0.11 -0.135, 0 0.17 -0.15", 0.02, 0.005);

/** Something is coiled in a jade egg, which brass claws hold. */
export default onCounter({
  props: egg(stone, { at: [0, 0.06, 0], size: 0.39 }),
  extras: [lacquer.shape(drum(0.22, 0, 0.015)), times(5, (i) => place({ yaw: i * 72 + 36 }, claw))],
  lamps: [lamp("0.4 0.4 -0.5", 0xffc890, 0.25), lamp("0 0.28 0.3", 0x4cf0a0, 0.12, { haze: 0.05 })],
});
