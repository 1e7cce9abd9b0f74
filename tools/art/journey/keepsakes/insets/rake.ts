import { spot, times } from "../../../engine";
import { cloth, enamel, polar, wood } from "../../../recipe";
import { keepsake } from "../keepsake";

const tines = enamel(0x1c5c38);

export default keepsake({
  accent: 0xf0c828,
  props: [
    wood.rod("0 0.05, 0 1", 0.085),
    tines.rod("0 0.8, 0 1.05", 0.1, 0.13),
    times(9, (i) =>
      tines.rod(
        [spot("0 0.95"), polar("0 0.95", 1.05, 42 + i * 12), polar("0 0.9 -0.22", 1.13, 42 + i * 12)],
        0.045,
        0.035,
      ),
    ),
    tines.rod(
      times(9, (i) => polar("0 0.95", 0.62, 42 + i * 12)),
      0.045,
    ),
    cloth(0xe04818).slab(
      "0.2 1.45, 0.2 1.7, 0.35 1.65, 0.5 1.88, 0.56 1.66, 0.75 1.62, 0.58 1.5, 0.6 1.36",
      0.02,
      0.01,
      -0.14,
    ),
  ],
  pose: { roll: -24 },
  view: { zoom: 1.1 },
});
