import { helix } from "../../../props/rigging";
import { ACCENT, box, enamel, iron, place, recipe, rock, roughen, sparks, steel } from "../../../recipe";

/** A scissor jack takes the weight of a slab. */
export default recipe({
  stage: "road",
  accent: ACCENT.wrecker,
  props: [
    enamel(0xf0b828).rod("0 0.14 -0.1, -0.72 0.6 -0.1, 0 1.08 -0.1, 0.72 0.6 -0.1, 0 0.14 -0.1", 0.075),
    iron.rod("0 0.14 0.14, -0.72 0.6 0.14, 0 1.08 0.14, 0.72 0.6 0.14, 0 0.14 0.14", 0.06),
    place({ at: [-0.85, 0.6, 0], roll: -90 }, steel.rod(helix(0.03, 1.7, 14), 0.028)),
    steel.rod("0.85 0.6, 1.05 0.6, 1.05 0.3, 1.25 0.3", 0.035),
    steel.ball("-0.72 0.6 -0.16, 0.72 0.6 -0.16, 0 1.06 -0.16, 0 0.16 -0.16", 0.06),
    iron.box("0 0.05", "0.8 0.1 0.5"),
    iron.box("0 1.2", "0.4 0.16 0.4"),
    rock.box("0 1.35", "0.4 0.1 0.3"),
  ],
  extras: [
    place({ at: [0, 1.56, 0], roll: 9 }, rock.shape(roughen(box([-0.4, 0, 0], [3.4, 0.55, 1], 0.03), 0.08, [4, 4, 4]))),
    sparks("0 1.27 -0.3", 0.6, 0xffb060, 170, 370, 14),
  ],
  pose: { yaw: 14 },
  view: { tilt: 0, zoom: 0.95 },
});
