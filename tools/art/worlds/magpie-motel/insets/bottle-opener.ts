import { ball, blend, box, carve, cutout, limb, place, rgb, scatter, smooth } from "../../../engine";
import { neon, painted, stuff } from "../../../recipe";
import { NEON } from "../palette";
import { crownCap } from "../props/loot";
import { chrome, faded } from "../props/materials";
import { lobby } from "../props/stage";

const label = painted(([, y]) => rgb(Math.abs(y + 0.18) < 0.025 ? NEON : 0xf4e8cc));
const glass = stuff((_, [x]) => {
  const shine = 0.06 + 0.8 * smooth(0.16, 0, Math.abs(x + 0.5)) + 0.25 * x * x;
  return { color: rgb(0x1c6a30), glow: rgb(0x48d060, shine), gloss: 0.8 };
}).where(([, y]) => y < -0.12 && y > -0.24, label);
const neck = blend(0.09, limb("0 -0.5", "0 -0.13", 0.115), limb("0 -0.1", "0 0.15", 0.055, 0.036));
const head = cutout("-0.08 0.06, -0.08 -0.06, 0.03 -0.06, 0.12 -0.012, 0.12 0.012, 0.03 0.06", 0.008, 0.012);
const fizz = scatter(46, 3, (next) => {
  const far = next() ** 1.5;
  return ball([-0.125 + far * next(-0.2, 0.1), 0.345 + far * 0.18, next(-0.03, 0.03)], next(0.003, 0.017 - far * 0.01));
});

/** A cap flies off a green bottle. */
export default lobby({
  props: [
    chrome.shape(carve(head, box("-0.015 0", "0.1 0.085 0.2", 0.025))),
    faded(0xe03a24, 20, 0.5).rod("0.15 0, 0.38 0", 0.028, 0.038),
  ],
  pose: { at: [0.04, 0.3, -0.06], roll: -20 },
  extras: [
    place({ at: [-0.2, 0.17, 0], roll: -24 }, glass.shape(neck, ball("0 0.165", "0.05 0.026 0.05"))),
    place({ at: [-0.02, 0.45, -0.05], roll: -30, pitch: 40, size: 0.15 }, crownCap(0xe0301e)),
    neon(0xfff0cc, 1.3).shape(fizz),
  ],
  view: { at: "0 0.36 -1.3", aim: "0.02 0.29" },
});
