import { drum } from "../../../props/forms";
import { carve, clouds, cutout, disc, lamp, noise, painted, place, plain, rgb, smooth, stuff } from "../../../recipe";
import { LANTERN } from "../palette";
import { candled, egg } from "../props/egg";
import { brass, straw, used } from "../props/materials";
import { onCounter } from "../props/stage";

const honed = stuff(([x, y]) => ({
  color: rgb(0x9fb0b0, 0.25 + clouds(x * 5, y * 60) * 0.5 + smooth(0.04, 0.035, y) * 0.9),
  glow: rgb(0xdff6ee, 0.22 * smooth(0.05, 0, Math.abs(x + y * 0.5 + 0.05))),
  gloss: 0.3,
}));
const blade = cutout("-0.26 0.02, -0.1 0, 0.14 0.005, 0.14 0.21, -0.28 0.225", 0.008, 0.003);
const block = painted(([x, y, z]) =>
  rgb(0xa87a48, 0.4 + 0.5 * noise(Math.hypot(x, z) * 70, y * 4, Math.atan2(z, x) * 9)),
);

/** A cleaver stands in its block, with the lender's red tag on it. */
export default onCounter({
  props: [
    honed.shape(carve(blade, disc("-0.225 0.18", 0.018, 0.1))),
    brass.rod("0.14 0.18, 0.17 0.18", 0.028),
    used(0x8a3a1c, 40).rod("0.18 0.18, 0.39 0.175", 0.026, 0.033),
    straw.rod("0.35 0.15 -0.02, 0.335 0.08 -0.02", 0.003),
    place({ at: [0.325, 0.03, -0.02], roll: -10 }, plain(LANTERN).box("0 0", "0.07 0.12 0.003", 0)),
  ],
  pose: { at: [-0.06, 0.125, 0], roll: 13, yaw: -14 },
  extras: [
    place({ at: [-0.1, 0, 0] }, block.shape(drum(0.28, 0, 0.11))),
    egg(candled(1, false), { at: [0.34, 0, -0.12], size: 0.13, roll: -12 }),
  ],
  lamps: [lamp("0.5 0.65 -0.5", 0xffd0a0, 0.6)],
});
