import { STRIDING } from "../../../props/stances";
import { survivor } from "../../../props/survivor";
import { cloth } from "../../../recipe";
import { omen } from "../omen";

/** The player stoops under a cloud that lies on their back. */
export default omen({
  stage: "plain",
  props: [
    survivor(
      {
        ...STRIDING,
        hip: [-0.1, 0.76, 0],
        neck: [0.36, 1.08, 0],
        arms: ["0.5 1.05 -0.25, 0.55 1.36 -0.25", "0.1 1.05 0.2, 0.1 1.36 0.2"],
        scarf: "0.3 1 -0.1, 0.34 0.8 -0.1, 0.3 0.6 -0.1",
      },
      0xffd0c0,
    ),
    cloth(0xa8a4b0).blob(
      [
        ["-0.75 1.52, 0.9 1.56", 0.2],
        ["-0.4 1.68, -0.35 1.7", 0.32],
        ["0.12 1.76, 0.16 1.78", 0.42],
        ["0.6 1.68, 0.62 1.68", 0.28],
      ],
      0.06,
    ),
  ],
  key: 0.6,
  view: { tilt: 0 },
});
