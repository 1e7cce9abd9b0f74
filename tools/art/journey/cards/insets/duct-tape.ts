import { ACCENT, cloth, lamp, recipe, steel, stuff } from "../../../recipe";

const tape = stuff((p, n) => ({ ...steel([p[0] * 0.2, p[1] * 0.2, p[2] * 3], n), gloss: 0.4 }));

/** A roll of tape, with a length pulled free. */
export default recipe({
  stage: "bench",
  accent: ACCENT.scavenger,
  props: [
    tape.disc("0 0.7", 0.7, 0.5, 0.44),
    cloth(0xd0a060).disc("0 0.7", 0.45, 0.51, 0.4),
    tape.slab("0 0.02, 0.7 0.02, 1 0.12, 1.25 0.4, 1.35 0.75, 1.37 0.75, 1.27 0.39, 1.01 0.1, 0.7 0, 0 0", 0.48, 0.005),
  ],
  pose: { yaw: -30 },
  lamps: [lamp("0.3 1.4 -1.6", 0xfff0d0, 6)],
  key: 0.8,
  view: { tilt: 16, zoom: 1.08 },
});
