import { brass, place, rgb, stuff } from "../../../recipe";
import { PAPER } from "../palette";
import { manila, oak, pile, WET } from "../props/paper";
import { onDesk } from "../props/stage";

const eye = stuff((p, n) => {
  const [x, y] = p;
  const [lid, out] = [(x / 0.52) ** 2 + Math.abs(y) / 0.3, Math.hypot(x, y)];
  if (lid > 1.18) return manila(p, n);
  if (lid > 1 || out < 0.1) return { color: rgb(0x140c08) };
  return out < 0.24 ? WET : { color: rgb(PAPER), glow: rgb(PAPER, 0.2) };
});

/** A glass stands over the files, with an eye in it. */
export default onDesk({
  props: [
    pile("-0.35 0 0.3", 6, 1.3),
    place(
      { at: [-0.1, 1.15, -0.4], roll: -8 },
      brass.ring("0 0", 0.58, 0.06),
      eye.disc("0 0", 0.56, 0.03),
      brass.rod("0.44 -0.42, 0.6 -0.58", 0.06),
      oak.rod("0.6 -0.58, 1.05 -1", 0.08, 0.1),
    ),
  ],
  view: { zoom: 1.08 },
});
