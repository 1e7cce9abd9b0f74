import { clouds, lamp, noise, place, rgb, smooth, stuff } from "../../../recipe";
import { LANTERN, YOLK } from "../palette";
import { egg, splitting } from "../props/egg";
import { stall } from "../props/market";
import { used } from "../props/materials";
import { inLane } from "../props/stage";

const dark = splitting(used(0x4a3a2c, 9), 0xff7a24, 4);
const waking = stuff((p, n) => {
  const [x, y] = [p[0] + 0.03, p[1] - 0.56];
  if (Math.hypot(x * 0.62, y) + (clouds(x * 22, y * 22) - 0.5) * 0.09 > 0.105) return dark(p, n);
  const iris = smooth(0.115, 0.09, Math.hypot(x, y)) * smooth(0.9, 1.1, Math.hypot(x / 0.022, y / 0.085));
  return { color: [0, 0, 0], glow: rgb(YOLK, iris * (1.2 + noise(Math.atan2(y, x) * 9, 0) * 1.4)) };
});

/** An egg taller than the market has opened one eye. */
export default inLane({
  props: egg(waking, { at: [0, -1.4, 7], size: 9.4, roll: -5 }),
  extras: [-5.6, -3.1, 3.3, 5.8].map((x, i) =>
    place({ at: [x, 0, 2], yaw: x * 5 }, stall(i % 2 ? 0xc02416 : 0xd88a20)),
  ),
  lamps: [lamp("0 4 1", 0xff7a24, 7, { haze: 0.002 }), lamp("0 5 12.5", LANTERN, 160, { haze: 0.012 })],
  view: { at: "0.4 1.2 -12", aim: "0 3.5 4", fov: 29, blur: 0 },
});
