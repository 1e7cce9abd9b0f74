import { cloth, iron, place, polar, smoke, soot, steel, times } from "../../../recipe";
import { omen } from "../omen";

const rubber = cloth(0x4c4e58);

/** A tyre sags on its rim, and the air runs out round a nail. */
export default omen({
  stage: "road",
  props: [
    rubber.ring("0 0.66", 0.6, 0.21),
    rubber.ball("0 0.1", "0.85 0.17 0.34"),
    times(22, (i) =>
      place({ at: polar("0 0.66", 0.8, i * 12 - 36), roll: i * 12 - 36 }, soot.box("0 0", "0.07 0.08 0.26")),
    ),
    steel.disc("0 0.66 -0.08", 0.42, 0.14),
    soot.disc(
      times(5, (i) => polar("0 0.66 -0.15", 0.26, i * 72 + 18)),
      0.07,
      0.03,
    ),
    iron.ball("0 0.66 -0.16", 0.1),
    steel.rod("0.5 1 -0.15, 0.85 1.3 -0.3", 0.02, 0.035),
    steel.ball("0.85 1.3 -0.3", 0.07),
  ],
  extras: smoke("0.68 0.95 -0.2, 1.05 1.05 -0.2, 1.5 1.3 -0.1", 0.2, 0xfff0f0),
  pose: { yaw: -14 },
});
