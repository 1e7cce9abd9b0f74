import { lamp, place, polar, times } from "../../../recipe";
import { CHAMPAGNE } from "../palette";
import { posy } from "../props/decor";
import { gentleman, lady } from "../props/guests";
import { cream } from "../props/materials";
import { reception } from "../props/stage";

/** The figures from the cake, life size, under an arch of roses. */
export default reception({
  props: [
    place({ at: [-0.36, 0, 0] }, gentleman()),
    place(
      { at: [0.3, 0, 0] },
      lady(cream, 0),
      cream.lathe("0.34 0.8, 0.24 1.4, 0.15 1.68, 0.03 1.75", "0 0 0.13"),
      posy("0 1.02 -0.3", 0.18),
    ),
  ],
  extras: times(15, (i) => posy(polar("0 0.95 0.4", 1.15, -40 + i * 18.6), 0.22)),
  lamps: [lamp("0 1.3 1", CHAMPAGNE, 2, { haze: 0.02 })],
  glow: 0.4,
});
