import { cog } from "../../../props/junk";
import { helix } from "../../../props/rigging";
import { ACCENT, glint, place, recipe, rust, steel, times } from "../../../recipe";

/** A bent plate, a bolt and half a cog. */
export default recipe({
  stage: "plain",
  accent: ACCENT.scavenger,
  props: [
    place(
      { at: [-0.25, 0.5, 0.2], roll: 10, yaw: 20 },
      rust.slab("-0.6 -0.45, 0.5 -0.5, 0.4 -0.1, 0.62 0.1, 0.3 0.25, 0.35 0.6, 0.05 0.42, -0.2 0.75, -0.55 0.4", 0.04),
      steel.ball("-0.44 -0.28 -0.02, -0.42 0 -0.02, -0.4 0.28 -0.02", 0.05),
    ),
    place({ at: [0.5, 0.25, -0.2], pitch: 20, size: 0.9 }, cog(steel)),
    place(
      { at: [-0.65, 0.15, -0.5], roll: -96, yaw: 20 },
      steel.rod(helix(0.05, 0.6, 7), 0.035),
      times(3, (i) => place({ yaw: i * 60 }, steel.box("0 0", "0.28 0.13 0.16"))),
    ),
  ],
  extras: glint("0.02 1.12 0.1", 0.16),
  view: { tilt: 12, zoom: 1.05 },
});
