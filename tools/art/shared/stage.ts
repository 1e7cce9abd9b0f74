import { ash, ground, halo, lifeSize, mottled, NEUTRAL, rgb } from "../recipe";

export const stone = mottled(0x555a63, 0.1, 1.3, "4 4 4");

/** A wet ash plain that belongs to no world, framed for a figure at the origin. Dust takes the `accent`. */
export const nowhere = lifeSize(({ accent }: { accent: number }) => ({
  palette: NEUTRAL,
  view: { at: "0 0.55 -4.4", aim: "0 0.92", fov: 30 },
  ambient: { color: rgb(0x56648a, 0.3), reach: 1 },
  fog: halo(rgb(0x4d6280)),
  motes: [{ count: 260, near: 2, far: 9, size: 0.006, streak: [0.02, 0.02, 0], glow: rgb(accent, 0.08) }],
  lampSize: 0.2,
  parts: ground(ash),
}));
