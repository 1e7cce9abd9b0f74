import { doorFrame, doorLeaf } from "../../../props/doorway";
import { ACCENT, lamp, neon, place, recipe, times, wood } from "../../../recipe";

/** Each open door shows the next. */
export default recipe({
  stage: "plain",
  accent: ACCENT.locksmith,
  props: times(3, (i) =>
    place(
      { at: [i * 0.34, 0, i * 1.3] },
      doorFrame(wood, 1.2, 2.1, 0.14),
      place({ at: [-0.62, 0, -0.14], yaw: 135 }, doorLeaf(wood)),
    ),
  ),
  extras: neon(0xffdc90, 2.5).box("0.75 1.05 2.8", "1.2 2.1 0.02"),
  lamps: [lamp("0.6 1.2 2.2", 0xffd080, 6, { haze: 0.01 })],
  key: 0.35,
  view: { tilt: 0, zoom: 0.86 },
});
