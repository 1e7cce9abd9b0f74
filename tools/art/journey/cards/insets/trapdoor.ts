import { ACCENT, iron, lamp, place, ramp, recipe, rgb, soot, steel, stuff, times, wood } from "../../../recipe";

const below = stuff(([x, , z]) => ({
  color: [0, 0, 0],
  glow: ramp([rgb(0xd8f0ff, 3), rgb(0x3898ff, 1.2), rgb(0x1040a0, 0.3)], Math.hypot(x + 0.15, z - 0.2) * 1.1),
}));

/** A hatch stands open on a ladder and a blue light. */
export default recipe({
  stage: "bench",
  accent: ACCENT.runner,
  props: [
    below.box("0 0", "1.3 0.02 1.2", 0),
    wood.box("0 0.03 -0.64, 0 0.03 0.64", "1.5 0.1 0.12"),
    wood.box("-0.7 0.03, 0.7 0.03", "0.12 0.1 1.3"),
    place(
      { at: [0.7, 0.06, 0], yaw: 90, pitch: 22 },
      times(4, (i) => wood.box([[i * 0.31 - 0.465, 0.62, 0]], "0.29 1.24 0.07")),
      iron.box("0 0.25 -0.04, 0 1 -0.04", "1.2 0.12 0.04"),
      steel.ring("0 0.68 -0.07", 0.13, 0.025),
    ),
    [-0.4, 0.1].map((x) => soot.rod(`${x} 0 0.2, ${x} 0.85 0.6`, 0.04)),
    times(3, (i) =>
      soot.rod(`-0.4 ${0.12 + i * 0.27} ${0.26 + i * 0.125}, 0.1 ${0.12 + i * 0.27} ${0.26 + i * 0.125}`, 0.03),
    ),
  ],
  pose: { yaw: -28 },
  lamps: [lamp("0 0.3", 0x58b0ff, 0.8)],
  key: 1,
  view: { tilt: 24, zoom: 1.1 },
});
