import { ACCENT, clouds, cracks, enamel, place, recipe, rgb, type Stuff, steel, stuff, times } from "../../../recipe";

const sheet = (left: number): Stuff =>
  stuff(([across, y]) => {
    const x = across + left,
      land = clouds(x * 1.3 + 4, y * 1.3),
      way = Math.abs(y - 0.42 * x - 0.16 * Math.sin(x * 5)) < 0.035 && Math.abs(x) < 0.8;
    const paper =
      land < 0.43 ? 0x68a0c0 : cracks(x * 2.4, y * 2.4) < 0.045 ? 0x806040 : land > 0.56 ? 0x98b078 : 0xe8dcb8;
    return { color: rgb(way ? 0xf02010 : paper, 0.4 + 0.8 * clouds(x * 6, y * 6)), glow: rgb(0xf02010, way ? 0.4 : 0) };
  });

/** A folded map, with the way marked in red. */
export default recipe({
  stage: "air",
  accent: ACCENT.ash,
  props: [
    times(4, (i) =>
      place(
        { at: [i * 0.5 - 0.75, 0, 0], yaw: i % 2 ? 24 : -24 },
        sheet(i * 0.5 - 0.75).box("0 0", "0.55 1.35 0.015", 0),
      ),
    ),
    steel.rod("0.8 0.22, 0.85 0.55 -0.3", 0.015),
    enamel(0xf03020).ball("0.85 0.58 -0.32", 0.11),
  ],
  pose: { roll: 7, pitch: 22, yaw: 16 },
  view: { tilt: 8, zoom: 1.08 },
});
