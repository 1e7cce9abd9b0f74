import { place, times } from "../../../recipe";
import { pendantLamp } from "../props/harbour";
import { fogBanks, indoors } from "../props/stage";
import { passenger } from "../props/terminal";

const pendant = pendantLamp([0.1, 3, 2.4], 22, 0.035);

/** A line of passengers, who have all turned to look. */
export default indoors({
  props: times(8, (i) =>
    place({ at: [-0.9 + i * 0.66 - i * i * 0.022, 0, i * 0.75 - 0.3], yaw: i * 3 - 10 }, passenger(i + 1)),
  ),
  extras: pendant.parts,
  lamps: [pendant.light],
  fog: { depth: 10, color: fogBanks(1.1) },
});
