import { brass, metal, neon, place, times } from "../../../recipe";
import { CYAN } from "../palette";
import { navy } from "../props/life";
import { bubbles, sunk } from "../props/water";

const copper = metal(0xffa060);
const port = [
  brass.ring("0 0", 0.36, 0.07),
  neon(CYAN, 0.55).disc("0 0 0.03", 0.34, 0.04),
  brass.rod("-0.12 -0.33 -0.04, -0.12 0.33 -0.04", 0.02),
  brass.rod("0.12 -0.33 -0.04, 0.12 0.33 -0.04", 0.02),
  brass.rod("-0.35 0 -0.04, 0.35 0 -0.04", 0.02),
];

/** A copper helmet, still lit from inside. */
export default sunk({
  props: [
    copper.ball("0 1.05", 0.68),
    copper.lathe("0.85 0, 0.8 0.18, 0.52 0.4, 0.56 0.5, 0.5 0.56"),
    place({ at: [0, 1.05, -0.68] }, port),
    [-75, 75].map((yaw) => place({ yaw }, place({ at: [0, 1.08, -0.68], size: 0.7 }, port))),
    times(9, (i) => place({ yaw: i * 22 - 88 }, brass.ball("0 0.18 -0.81", 0.055))),
    brass.rod("0 1.7, 0 1.8", 0.1),
  ],
  pose: { yaw: 18, roll: -5 },
  extras: [navy.curve("0.5 1.3 0.4, 1.3 1.5 0.4, 1.5 0.2 0.3, 3 0.1", 0.06), bubbles("-0.9 0.9", 1, 0.1)],
});
