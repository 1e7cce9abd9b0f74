import { clouds, mix, mottled, noise, plain, rgb, type Stuff, scale, smooth, stripe, stuff } from "../../../recipe";
import { LANTERN } from "../palette";

export const brass = plain(0xc8923a, 0.45);
export const lacquer = plain(0x120c0a, 0.4);

/** Stained with use. `grain` is the stains to a metre. */
export const used = (hex: number, grain = 14, gloss = 0): Stuff => mottled(hex, 0.45, 1, [grain, grain, grain], gloss);

export const cinnabar = used(LANTERN, 9, 0.4);

export const planks = stuff(([x, y, z]) => ({
  color: rgb(0x4a3222, (stripe(z + 0.07, 0.22) < 0.004 ? 0.1 : 0.35) + clouds(x * 3, z * 46, y * 40) * 0.9),
  gloss: 0.3,
}));

export const wicker = stuff(([x, y, z]) => {
  const over = Math.sin(Math.atan2(z, x) * 16 + Math.floor(y / 0.02) * Math.PI);
  return { color: rgb(0xb48a4c, (0.55 + 0.4 * over) * smooth(0, 0.005, stripe(y, 0.02)) + 0.06) };
});

export const straw = stuff(([x, y, z]) => ({ color: rgb(0xc9a04e, 0.3 + noise(x * 60, y * 60, z * 60)) }));

/** Wet paving. */
export const street = stuff(([x, , z]) => {
  const joint = stripe(z, 0.5) < 0.014 || stripe(x + Math.floor(z / 0.5 + 0.5) * 0.37, 0.8) < 0.014;
  const wet = smooth(0.42, 0.56, clouds(x * 0.7, z * 0.7));
  const stone = mix(rgb(0x3c423d), rgb(0x151c1a), wet);
  return { color: scale(stone, joint ? 0.25 : 0.6 + clouds(x * 5, z * 5)), gloss: joint ? 0 : 0.3 + 0.5 * wet };
});
