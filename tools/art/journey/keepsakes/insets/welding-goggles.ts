import { place, times } from "../../../engine";
import { brass, leather, polar, soot, steel } from "../../../recipe";
import { keepsake } from "../keepsake";
import { lens } from "../props";

export default keepsake({
  accent: 0x9848e8,
  props: [
    [-0.55, 0.55].map((x) =>
      place(
        { at: [x, 0.52, 0] },
        leather.disc("0 0 0.2", 0.52, 0.3),
        brass.disc("0 0 -0.05", 0.46, 0.36, 0.35),
        lens(0x50ff70).ball("0 0 -0.14", "0.36 0.36 0.08"),
        steel.ball(
          times(8, (i) => polar("0 0 -0.23", 0.41, i * 45)),
          0.03,
        ),
      ),
    ),
    brass.curve("-0.15 0.6 -0.1, 0 0.75 -0.1, 0.15 0.6 -0.1", 0.05),
    soot.curve("-1 0.6 0.25, -1 1.3 0.5, 0 1.6 0.6, 1 1.3 0.5, 1 0.6 0.25", 0.085),
  ],
  pose: { roll: 9, yaw: 12, at: [0, 0.08, 0] },
  view: { zoom: 1.02 },
});
