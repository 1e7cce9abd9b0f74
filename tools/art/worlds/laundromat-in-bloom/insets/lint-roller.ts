import { blend, box, limb, mix, noise, place, rgb, roughen, scale, smooth, stripe } from "../../../engine";
import { lamp, painted, plain } from "../../../recipe";
import { ACID, MAGENTA } from "../palette";
import { closeUp } from "../props/stage";

const knit = painted(([x]) => rgb(0x27406a, 0.55 + 14 * stripe(x, 0.04)));
const jersey = knit.lit(([x, y, z]) => {
  const speck = smooth(0.45, 0.9, noise(x * 45, y * 45, z * 45)) ** 3;
  const isClean = x > -0.31 && x < 0.03 && z < 0.05;
  return rgb(noise(x * 5, y * 5, z * 5) > 0.65 ? ACID : MAGENTA, isClean ? 0 : 0.025 + speck * 0.6);
});
const sticky = painted((p) => mix(rgb(0xf2ecd8), rgb(MAGENTA), smooth(0.55, 0.75, noise(...scale(p, 70)))));
const grip = plain(0xf08a24, 0.4);
const ends = [grip.disc("0 0 0.17", 0.06, 0.025), grip.disc("0 0 -0.165", 0.06, 0.02)];

/** A roller leaves a clean stripe across a spore-dusted jersey. */
export default closeUp({
  props: [
    jersey.shape(roughen(box("0 0", "3 0.06 2.6"), 0.025, "5 1 7")),
    place({ at: [-0.14, 0.115, 0], yaw: 90 }, sticky.disc("0 0", 0.085, 0.32), ends),
    grip.shape(blend(0.03, limb("0.04 0.115", "0.16 0.115", 0.02), limb("0.16 0.115", "0.33 0.115", 0.026, 0.036))),
    place({ at: [0.39, 0.115, 0], pitch: 50 }, grip.ring("0 0", 0.035, 0.013)),
  ],
  pose: { yaw: 24 },
  lamps: [lamp("0.5 0.7 -0.5", 0xfff0d8, 0.5)],
  view: { at: "0.1 0.85 -0.9", aim: "0.05 0.1" },
});
