import { bone, brass, glint, iron, steel } from "../../../recipe";
import { keepsake } from "../keepsake";

export default keepsake({
  accent: 0x2858c8,
  props: [
    brass.lathe("0.01 0.08, 0.55 1.05, 0.55 1.2, 0.4 1.33, 0.16 1.38, 0.16 1.48, 0.22 1.5, 0.22 1.62, 0.05 1.66"),
    steel.lathe("0.005 0.04, 0.15 0.31"),
    iron.lathe("0.56 1.1, 0.56 1.14"),
  ],
  extras: [bone.rod("0 1.6, 0 3", 0.022), glint("0 0.06 -0.1", 0.2)],
  view: { zoom: 0.88 },
});
