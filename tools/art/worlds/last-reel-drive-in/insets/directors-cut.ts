import { place, rgb, stripe, stuff } from "../../../recipe";
import { black, red, white } from "../props/film";
import { still } from "../props/still";

const chevrons = stuff(([x, y]) => ({ color: rgb(stripe(x + y * 0.8, 0.44) < 0.11 ? 0xffffff : 0x181818) }));

/** A clapperboard, about to snap shut. */
export default still({
  stage: "air",
  air: 0.5,
  props: [
    black.box("0 0.55", "1.8 1.1 0.08"),
    chevrons.box("0 1.2", "1.8 0.22 0.1"),
    place({ at: [-0.9, 1.32, 0], roll: 20 }, chevrons.box("0.9 0.11", "1.8 0.22 0.1")),
    red.disc("-0.82 1.32 -0.05", 0.13, 0.1),
    white.rod("-0.75 0.75 -0.05, 0.75 0.75 -0.05", 0.014),
    white.rod("-0.75 0.35 -0.05, 0.75 0.35 -0.05", 0.014),
    [-0.25, 0.3].map((x) => white.rod(`${x} 0.35 -0.05, ${x} 0.75 -0.05`, 0.014)),
  ],
  pose: { yaw: 18, roll: -7 },
});
