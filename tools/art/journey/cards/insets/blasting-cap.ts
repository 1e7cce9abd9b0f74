import { ACCENT, bone, brass, cloth, glint, lamp, place, recipe, soot, sparks } from "../../../recipe";

/** Three sticks, and very little fuse. */
export default recipe({
  stage: "plain",
  accent: ACCENT.wrecker,
  props: [
    place(
      { roll: 18, at: [0, 0.3, 0] },
      place(
        { roll: -90 },
        ["0 -0.8 -0.15", "-0.27 -0.8", "0 -0.8 0.15", "0.2 -0.8"].map((at) =>
          cloth(0xe83820).lathe("0.16 0, 0.16 1.5", at),
        ),
        [-0.5, 0.25].map((y) => soot.box([[-0.035, y, 0]], "0.83 0.16 0.66", 0.07)),
        brass.lathe("0.06 0.7, 0.06 0.92", "-0.1 0"),
      ),
    ),
    bone.curve("0.85 0.68, 1.15 0.85, 1 1.15, 0.6 1.1, 0.5 1.35", 0.025),
  ],
  pose: { at: [0, 0.25, 0], yaw: 25 },
  extras: [sparks("0.5 1.35", 0.6, 0xffc040, 0, 360, 40), glint("0.5 1.35", 0.3)],
  lamps: [lamp("0.5 1.35 -0.3", 0xffc060, 0.6, { haze: 0.008 })],
  view: { zoom: 0.98 },
});
