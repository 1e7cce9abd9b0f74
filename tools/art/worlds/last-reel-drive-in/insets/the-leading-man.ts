import { place } from "../../../recipe";
import { black, blank, redLight, white } from "../props/film";
import { matineeIdol } from "../props/lot";
import { still } from "../props/still";

/** He stands in his own spotlight, with a red carnation. */
export default still({
  stage: "air",
  key: 0.4,
  props: [
    matineeIdol(),
    white.slab("-0.17 1.2, 0.17 1.2, 0 0.5", 0.04, 0, -0.23),
    black.slab("-0.15 1.17, 0.15 1.03, 0.15 1.17, -0.15 1.03", 0.04, 0, -0.27),
    redLight.ball("0.38 0.88 -0.26, 0.44 0.92 -0.26, 0.43 0.84 -0.26", 0.05),
  ],
  extras: place({ at: [0, 1.15, 0.8], size: 1.5 }, blank(1.1).disc("0 0", 0.8, 0.02)),
  view: { zoom: 1.08 },
});
