import { lathe } from "../../../props/forms";
import { gunmetal, lamp, orbit, painted, place, rgb, scatter, smooth, spots } from "../../../recipe";
import { candled, egg } from "../props/egg";
import { used } from "../props/materials";
import { onCounter } from "../props/stage";

const cube = painted(() => rgb(0xbfeaf4, 0.7), 0.5)
  .lit((p) => rgb(0x7fd8f0, 0.06 + 0.5 * smooth(0.62, 0.8, Math.hypot(...p))))
  .box("0 0", "1 1 1", 0.1);
const heap = scatter(54, 8, (next) => {
  const [angle, radius] = [next(0, 6.3), next(0.08, 0.25)];
  const at = orbit(angle, radius, 0.27 - radius * 0.35 + next(-0.015, 0.015));
  return place({ at, size: next(0.04, 0.07), yaw: next(0, 90), roll: next(0, 90) }, cube);
});
const spilt = spots("0.36 0.03 -0.1, -0.35 0.03 -0.16, 0.44 0.025");

/** An egg sleeps in a pail of ice. */
export default onCounter({
  props: [
    used(0x6c8088, 16, 0.35).shape(lathe("0.1 0, 0.22 0, 0.27 0.15, 0.285 0.155, 0.26 0.16, 0.1 0.15", 0.005)),
    gunmetal.disc("0 0.08 -0.26", 0.045, 0.01, 0.034),
    egg(candled(0.4), { at: [0.01, 0.18, 0], size: 0.26, roll: -12 }),
  ],
  extras: [heap, spilt.map((at, i) => place({ at, size: 0.055, yaw: i * 35 + 20 }, cube))],
  lamps: [lamp("0.45 0.6 -0.55", 0xbfe9ff, 0.5)],
});
