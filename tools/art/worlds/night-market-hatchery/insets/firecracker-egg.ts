import { drum } from "../../../props/forms";
import { add, ball, chain, lamp, mottled, neon, place, random, stripe, times, type Vec, wheel } from "../../../recipe";
import { AMBER, YOLK } from "../palette";
import { egg } from "../props/egg";
import { brass, straw, used } from "../props/materials";
import { onCounter } from "../props/stage";

const next = random(5);
const [red, gilt] = [0xd8200f, YOLK].map((hex) => mottled(hex, 0.6, 0.6, "9 9 9", 0.15));
const isGilt = ([x, y, z]: Vec): boolean =>
  Math.abs(Math.abs(y - 0.42) - 0.13) < 0.015 || Math.abs(y - 0.42) + stripe(Math.atan2(z, x), 0.7) * 0.35 < 0.08;
const spit = times(30, () => {
  const [angle, from] = [next(0, 6.3), next(0.015, 0.11)];
  const line = [from, from + next(0.02, 0.05)].map((reach) => add([0.25, 0.31, 0], wheel(angle, reach)));
  return chain(line, 0.0022, 0.0008);
});
const cracker = [used(0xd8200f).shape(drum(0.018, 0, 0.13)), brass.shape(drum(0.019, 0.1, 0.115))];

/** An egg in red paper, with its fuse lit. */
export default onCounter({
  props: [
    egg(red.where(isGilt, gilt), { at: [-0.2, 0.02, 0], size: 0.38, roll: -28 }),
    straw.rod("-0.03 0.345, 0.02 0.39, 0.08 0.39, 0.13 0.34, 0.19 0.305, 0.25 0.31", 0.006),
    neon(0xffd890, 7).shape(ball("0.25 0.31", 0.016), ...spit),
    times(6, (i) => place({ at: [0.16 + i * 0.05, 0.02, next(-0.2, 0.05)], roll: 90, yaw: next(-70, 70) }, cracker)),
  ],
  lamps: [lamp("0.24 0.31 -0.07", AMBER, 0.12, { haze: 0.03 }), lamp("0 0.4 -0.7", 0xffc890, 0.25)],
});
