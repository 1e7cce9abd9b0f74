import { curve } from "../../../props/forms";
import { ball, blend, chain, cracks, lamp, limb, neon, place, plain, rgb, smooth, stuff } from "../../../recipe";
import { AMBER, LANTERN } from "../palette";
import { broken, shell } from "../props/egg";
import { onCounter } from "../props/stage";

const scales = stuff(([x, y, z]) => {
  const edge = smooth(0, 0.25, cracks(x * 48 + z * 20, y * 48));
  return { color: rgb(0x2fb878, 0.2 + edge * 0.7), glow: rgb(0x2fd890, edge * 0.06), gloss: 0.35 };
});
const spine = curve(26, (t) => [-0.2 + t * 0.2 - Math.sin(t * 7.6 + 2.9) * 0.1, 0.08 + t * 0.27, -0.02 * t]);
const tail = curve(18, (t) => [-0.16 + t * 0.56, 0.03 + Math.max(0, t - 0.75) * 0.3, -0.08 + Math.sin(t * 8) * 0.08]);
const jaws = [limb("0.03 0.015", "0.13 0.04", 0.032, 0.018), limb("0.01 -0.02", "0.105 -0.065", 0.024, 0.011)];

/** A serpent rears from its shell to strike. */
export default onCounter({
  props: [
    scales.shape(blend(0.02, ball("0.02 0.008", "0.065 0.042 0.05"), jaws)),
    neon(AMBER, 4).ball("0.055 0.032 -0.032", "0.014 0.008 0.01"),
    [0.125, 0.1].map((x) => plain(0xfff6e4).rod(`${x} 0.025 -0.012, ${x - 0.002} -0.018 -0.012`, 0.006, 0.001)),
    neon(LANTERN, 1.2).rod("0.04 -0.015, 0.13 -0.03, 0.18 -0.015, 0.215 0.005", 0.004),
    neon(LANTERN, 1.2).rod("0.18 -0.015, 0.22 -0.03", 0.003),
  ],
  pose: { at: [0.1, 0.355, -0.02], roll: -8, yaw: 14 },
  extras: [
    scales.shape(chain(spine, 0.048, 0.034), chain(tail, 0.04, 0.006)),
    place({ at: [-0.2, 0, 0], size: 0.38, roll: 6 }, shell(0xa8d8b8).shape(broken(0.28))),
  ],
  lamps: [lamp("0.4 0.55 -0.55", 0xffc890, 0.7), lamp("-0.06 0.24 0.3", LANTERN, 0.2, { haze: 0.14 })],
  view: { at: "0.08 0.3 -1.35", aim: "0.02 0.24" },
});
