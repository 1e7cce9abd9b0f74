import { box, carve, neon, place, row, spots, vivid } from "../../../recipe";
import { ACID, MAGENTA } from "../palette";
import { brackets, gleam } from "../props/fungus";
import { chrome, enamel, rubber } from "../props/materials";
import { room } from "../props/stage";

const packets = [0xf0702c, 0x2a7fe0, 0xf0c830, 0xe83a3a, 0xf0c830, 0xe83a3a, 0xf0702c, 0x2a7fe0].map((hex, i) => {
  const label = vivid(hex, 0.5).where(([x, y]) => Math.abs(Math.hypot(x, y) - 0.0335) < 0.0115, vivid(0xffffff, 0.5));
  return place({ at: [(i % 4) * 0.18 - 0.37, 1.33 - (i >> 2) * 0.21, 0.44] }, label.box("0 0", "0.13 0.165 0.05", 0));
});
const film = neon(0xc8f0ff, 0.9);
const bubbles = spots("0.66 1.42 0.06, 0.75 1.27 0.035, -0.68 1.3 0.05, -0.76 1.45 0.03, 0.78 1.52 0.025").map(
  ([x, y, r]) => place({ at: [x, y, 0.3] }, film.ring("0 0", r, 0.003), film.ball([[-r * 0.4, r * 0.4, 0]], r * 0.14)),
);
const cabinet = carve(box("0 1.16 0.56", "1.1 0.74 0.3", 0.04), box("-0.1 1.23 0.4", "0.78 0.46 0.22", 0.02));

/** A wall vendor, the last clean light in the room. */
export default room({
  mold: 0.85,
  props: [
    enamel(0x2f78b8).shape(cabinet),
    neon(0xd8f0ff, 0.8).box("-0.1 1.23 0.5", "0.78 0.46 0.01", 0),
    chrome.box("0.42 1.28 0.41", "0.13 0.26 0.02", 0.008),
    chrome.disc(row("-0.37 0.945 0.39", "0.18 0", 4), 0.028, 0.06),
    rubber.shape(box("0.42 1.32 0.4", "0.016 0.09 0.01"), box("-0.1 0.86 0.41", "0.7 0.06 0.01")),
    neon(ACID, 2).disc("0.42 1.06 0.41", 0.03, 0.02),
  ],
  extras: [packets, bubbles, brackets([0.68, 0.85, 0.68], 0.13, MAGENTA, 4)],
  lamps: [gleam("-0.1 1.25 0.1", 0xd8f0ff, 0.08, 0.02), gleam("0.85 0.95 0.3", MAGENTA, 0.05)],
  view: { at: "-0.6 1.1 -1.5", aim: "0 1.17 0.45", fov: 29, roll: 2 },
});
