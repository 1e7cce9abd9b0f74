import {
  box,
  clouds,
  cracks,
  glowing,
  type Light,
  mix,
  noise,
  type Parts,
  paint,
  rgb,
  scale,
  smooth,
  stripe,
  type Vec,
} from "../../../engine";
import { gunmetal, type Stuff, stuff } from "../../../recipe";
import { SNOW, SODIUM } from "../palette";

const CONCRETE = rgb(0x8f9297);
const YELLOW = rgb(0xd9a52e);

export const concrete = stuff(([x, y, z]) => ({
  color: scale(
    CONCRETE,
    (0.25 + 0.9 * clouds(x * 1.1, y * 1.1, z * 1.1)) *
      (0.7 + 0.5 * noise(x * 9, y * 0.6, z * 9)) *
      (0.85 + 0.3 * noise(x * 40, y * 40, z * 40)),
  ),
}));

/** Concrete with a hazard-striped foot and a painted band. */
export const column = stuff((p, n) => {
  const { color } = concrete(p, n),
    worn = smooth(0.3, 0.42, clouds(p[0] * 7, p[1] * 7, p[2] * 7));
  if (p[1] < 0.75)
    return { color: mix(color, stripe(p[0] + p[1] + p[2], 0.36) < 0.09 ? YELLOW : rgb(0x16181c), worn * 0.85) };
  return { color: p[1] > 1.45 && p[1] < 2.15 ? mix(color, rgb(0x2c5568), worn * 0.9) : color };
});

/** Damp, cracked deck under wind-blown powder. `cover` runs from 0 (a trace) to 1 (buried). */
export const deck = (cover: number, markings: (x: number, z: number) => boolean = () => false): Stuff =>
  stuff(([x, , z]) => {
    const stain = clouds(x * 0.6, z * 0.6, 0, 5),
      grit = clouds(x * 60, z * 60, 0, 2);
    const powder = smooth(
      0.6,
      0.72,
      clouds(x * 0.3 + z * 0.1, z * 1.2 + x * 0.4, 3, 5) + cover * 0.25 + grit * 0.05 - 0.04,
    );
    const bare =
      markings(x, z) && stain + grit * 0.2 > 0.47 ? rgb(0xd8c88f) : scale(CONCRETE, 0.15 + stain * 0.6 + grit * 0.1);
    const cracked = scale(bare, 0.45 + 0.55 * smooth(0, 0.012, cracks(x * 0.4 + stain * 0.5, z * 0.4)));
    return { color: mix(cracked, SNOW, powder), gloss: (0.12 + 0.55 * smooth(0.52, 0.4, stain)) * (1 - powder) + 0.01 };
  });

/** A ceiling fitting and the cone it throws. */
export function sodiumLamp([x, y, z]: Vec, power: number): { parts: Parts; light: Light } {
  return {
    parts: [
      paint(gunmetal, box([x, y + 0.2, z], [0.5, 0.3, 0.3])),
      paint(glowing(rgb(SODIUM, 22)), box([x, y + 0.02, z], [0.4, 0.09, 0.22], 0.03)),
    ],
    light: { at: [x, y - 0.06, z], aim: [x, 0, z], cone: 56, color: rgb(SODIUM, power), size: 0.12, haze: 0.015 },
  };
}
