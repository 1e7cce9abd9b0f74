import { noise, place, rgb, stripe, stuff, times, waves } from "../../../recipe";
import { CHAMPAGNE, CREAM } from "../palette";
import { silver, tails } from "../props/materials";
import { reception } from "../props/stage";

const page = stuff(([x, y]) => ({
  color: rgb(CREAM, Math.abs(x) < 0.27 && stripe(y, 0.085) < 0.013 && noise(x * 22, y * 12) > 0.3 ? 0.08 : 0.9),
}));

/** A microphone, and a speech that runs off the table. */
export default reception({
  props: [
    tails.lathe("0.36 0, 0.3 0.07, 0.035 0.12, 0.035 1", "-0.5 0"),
    place(
      { at: [-0.5, 1.3, 0], roll: -14 },
      silver.box("0 0", "0.44 0.7 0.4", 0.19),
      times(5, (i) => tails.box([[0, -0.18 + i * 0.09, -0.04]], "0.4 0.03 0.35")),
    ),
    times(6, (i) =>
      place(
        { at: [0.5 + Math.sin(i * 1.2) * 0.07, 0.13 + i * 0.24, 0], pitch: i % 2 ? 26 : -26, yaw: -14 },
        page.box("0 0", "0.7 0.28 0.015"),
      ),
    ),
  ],
  extras: waves("-0.6 1.3", 0.75, 180, CHAMPAGNE),
  glow: 0.35,
});
