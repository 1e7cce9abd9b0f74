import { debris } from "../../../props/debris";
import { ACCENT, cloth, enamel, glint, metal, neon, place, recipe, soot, steel, times } from "../../../recipe";

/** A carpenter's pencil, and the glittering dust ground from it. */
export default recipe({
  stage: "bench",
  accent: ACCENT.locksmith,
  props: [
    place(
      { at: [0, 0.3, 0], roll: -48 },
      soot.lathe("0.005 0, 0.075 0.22"),
      cloth(0xe0c090).lathe("0.07 0.2, 0.17 0.52"),
      times(3, (i) => place({ yaw: i * 60 + 10 }, enamel(0xf0b020).box("0 1.07", "0.32 1.1 0.185"))),
      steel.lathe("0.175 1.6, 0.175 1.78"),
      cloth(0xd07068).lathe("0.16 1.78, 0.16 1.92, 0.1 1.97"),
    ),
    metal(0x4a4c58).lathe("0.62 0, 0.3 0.1, 0.02 0.29", "-0.08 0"),
  ],
  extras: [
    debris(neon(0xffe8b0, 2), 60, [-0.15, 0.45, -0.1], [0.7, 0.6, 0.3], 0.035),
    glint("-0.3 0.2 -0.4", 0.2),
    glint("-0.4 0.8", 0.13),
  ],
  view: { tilt: 10, zoom: 1.08 },
});
