import { add, hash, type Material, paint, place, rgb, times } from "../../engine";
import { BLANK, withEyes } from "../../journey/walker/face";
import { type Guise, tones } from "../../journey/walker/guise";
import { ACID, MAGENTA, SILVER } from "./palette";
import { arch, bulb, glass, mirrorOf, shatter, splinters } from "./props/glass";

/** Each piece of a broken mirror catches another light. */
const pieced: Material = ([x, y]) => {
  const luck = hash(Math.floor(Math.atan2(y + 0.1, x) * 2.07 + 7), Math.floor(Math.hypot(x, y + 0.1) * 6));
  const whole = 1 - shatter(x * 1.8, y * 1.8 + 0.18, 0.02);
  return {
    color: rgb(SILVER, 0.5 * whole),
    glow: rgb(luck < 0.35 ? MAGENTA : SILVER, whole * (0.06 + luck * 0.3)),
    gloss: 0.9,
  };
};

/** A pane with another Walker in it. */
const haunted = glass((x, y, light) => {
  if (Math.hypot(Math.abs(x) - 0.065, (y - 1.32) * 2) < 0.04) return rgb(ACID, 4);
  const isHat = Math.hypot(x / 0.33, (y - 1.44) / 0.035) < 1 || (y > 1.44 && Math.hypot(x, y - 1.46) < 0.15);
  const isBody = Math.hypot(x / 0.13, (y - 1.3) / 0.18) < 1 || Math.hypot(x / 0.33, (y - 0.3) / 0.88) < 1;
  return isHat || isBody ? rgb(0x10030c) : add(light, light);
});

/** The hall of mirrors: its face is in pieces, and it wears a fan of panes that each hold it again. */
export default {
  hue: MAGENTA,
  eyes: ACID,
  palette: tones(0x2e0722, 0x7a0f56, 0xe070b8),
  arm: { elbow: [2.1, -0.4, 0], wrist: [2.7, 0.1, -0.7], reach: 60 },
  smoke: 0.2,
  face: () => paint(withEyes(pieced, ACID), BLANK),
  crest: () =>
    bulb.ball(
      times(11, (i) => [Math.cos((i * Math.PI) / 10) * 1.26, -0.04, Math.sin((i * Math.PI) / 10) * -1]),
      0.05,
    ),
  matter: (side, seed) => [
    times(3, (i) =>
      place(
        { at: [side * (1.35 + i * 0.42), 0.45 - i * 0.55, 0.6 + i * 0.1], roll: -side * (18 + i * 25), size: 1.05 },
        mirrorOf(arch(0.9, 1.9), haunted, 0.24, 0.045),
      ),
    ),
    splinters(22 + seed, [side * 2.2, -1, -0.5], [1.3, 0.7, 0.3], 0.5),
  ],
  yaw: 10,
} satisfies Guise;
