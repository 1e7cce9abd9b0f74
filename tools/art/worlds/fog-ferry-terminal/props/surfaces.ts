import { box, clouds, hash, matte, mix, type Parts, paint, rgb, smooth, stripe } from "../../../engine";
import { type Stuff, stuff } from "../../../recipe";

/** Wet paint with rust running down it. `grain` is blisters per metre. */
export const rusted = (hex: number, grain = 20): Stuff =>
  stuff(([x, y, z]) => {
    const runs = clouds(x * grain, y * grain * 0.22, z * grain),
      grime = clouds(x * grain * 0.4, y * grain * 0.4, z * grain * 0.4),
      rust = smooth(0.55, 0.68, runs);
    return { color: mix(rgb(hex, 0.25 + grime * 1.2), rgb(0x4a2814), rust * 0.85), gloss: 0.45 - rust * 0.35 };
  });

export const wetIron = rusted(0x2b3833, 5);

export const brass = stuff(([x, y, z]) => ({
  color: mix(rgb(0xe0a844), rgb(0x3f6f58), smooth(0.52, 0.7, clouds(x * 16, y * 9, z * 16))),
  gloss: 0.55,
}));

export const planks = stuff(([x, , z]) => {
  const grain = clouds(x * 1.5, z * 30, Math.round(z / 0.22)),
    gap = smooth(0.004, 0.014, stripe(z + 0.11, 0.22));
  return {
    color: rgb(0x6a6450, (0.15 + grain * 0.7 + hash(Math.round(z / 0.22)) * 0.3) * gap),
    gloss: (0.15 + 0.55 * smooth(0.55, 0.42, clouds(x * 1.3, z * 1.3))) * gap + 0.01,
  };
});

export const tiles = stuff(([x, , z]) => {
  const isPale = (Math.floor(x / 0.6) + Math.floor(z / 0.6)) % 2 === 0,
    damp = clouds(x * 0.7, z * 0.7);
  return {
    color: rgb(isPale ? 0x8a937c : 0x2c4238, 0.15 + damp * 0.8),
    gloss: 0.25 + 0.55 * smooth(0.56, 0.44, damp),
  };
});

export const stone = stuff(([x, y, z]) => {
  const course = Math.floor(y / 0.45),
    joint = smooth(0.005, 0.03, Math.min(stripe(y - 0.02, 0.45), stripe(x + z + course * 0.5, 1.1)));
  return { color: rgb(0x7c8474, (0.2 + clouds(x * 5, y * 5, z * 5)) * (0.25 + 0.75 * joint)), gloss: 0.25 };
});

/** Slack water, with its surface at `level`. A ray meets it as a plane, and only its normals ripple. */
export function sea(level: number): Parts {
  const slab = box([0, level - 1, 0], [900, 2, 900]);
  return paint(matte(rgb(0x0c1a15), 0.92), {
    ...slab,
    distance: (x, y, z) => y - level + (clouds(x * 0.9, z * 2.2, 0, 2) - 0.5) * 0.13,
  });
}
