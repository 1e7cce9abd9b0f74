import { ACCENT, enamel, neon, recipe, soot, steel, stripe, stuff } from "../../../recipe";

const tartan = stuff(([x, y, z], n) => {
  const bands = Number(stripe(y, 0.3) < 0.06) + Number(stripe(Math.atan2(z, x), 0.8) < 0.16);
  return enamel([0xe8d8b0, 0x3c7068, 0x142028][bands])([x, y, z], n);
});

/** A tartan flask, and its cup steaming beside it. */
export default recipe({
  stage: "bench",
  accent: ACCENT.wrecker,
  props: [
    tartan.lathe("0.34 0.1, 0.34 1.2"),
    steel.lathe("0.33 0, 0.355 0.03, 0.355 0.12"),
    steel.lathe("0.355 1.18, 0.355 1.26, 0.22 1.42, 0.22 1.5"),
    soot.lathe("0.17 1.5, 0.19 1.64"),
    soot.curve("-0.33 1.15, -0.65 1.15, -0.65 0.4, -0.33 0.35", 0.045),
    steel.lathe("0.22 0, 0.3 0.44", "0.82 0 -0.2"),
    steel.ring("1.14 0.25 -0.2", 0.12, 0.03),
    neon(0xff9030, 1).lathe("0.26 0.4, 0.26 0.445", "0.82 0 -0.2"),
  ],
  extras: [0.72, 0.92].map((x) =>
    neon(0xffe0c0, 0.8).curve(
      [
        [x, 0.52, -0.2],
        [x - 0.12, 0.75, -0.2],
        [x + 0.15, 1, -0.2],
        [x - 0.08, 1.25, -0.2],
        [x + 0.1, 1.5, -0.2],
      ],
      0.028,
      0.002,
    ),
  ),
  view: { tilt: 10 },
});
