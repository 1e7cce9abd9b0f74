import { box, clouds, random, rgb, smooth, stripe, times, type Vec } from "../../../engine";
import { gunmetal, lamp, neon, painted } from "../../../recipe";
import { BONE, EMERALD, LAMPLIGHT, MOONLIGHT, MOSS } from "../palette";
import { nerves, paving } from "../props/materials";
import { plaza } from "../props/stage";

const next = random(3);
const isPane = ([x, y, z]: Vec): boolean =>
  y > 0.52 && y < 0.82 && (x > 1.07 ? Math.abs(z) < 0.26 : stripe(x, 0.34) < 0.13);
const coachwork = painted(([, y]) => (y < 0.44 ? rgb(0x0f8a62) : BONE), 0.5).where(isPane, neon(LAMPLIGHT, 1.5));
const sap = painted(() => MOSS, 0.5).lit(([x, y, z]) =>
  rgb(EMERALD, 0.1 + 1.6 * smooth(0.45, 0.7, clouds(x * 1.5, y * 16, z * 16))),
);
const vein = times(
  40,
  (i): Vec => [2.5 - i * 0.5, -0.12 + Math.max(0, i - 9) ** 2 * 0.002, 1.2 - 1.2 * Math.cos(Math.max(0, i - 8) * 0.25)],
);
const branch = (x: number): string =>
  `${x} -0.12, ${x - 0.3} -0.32 -0.2, ${x - next(0.4, 0.9)} -0.46 -0.6, ${x - next(0.3, 1.6)} -0.52 -0.9`;
const streak = (y: number): string => `${-next(1.2, 1.7)} ${y} -0.3, ${-next(2.6, 4.5)} ${y} -0.3`;

/** A tram races along a vein of emerald light. */
export default plaza({
  accent: 0x1fb890,
  floor: paving(0.5, (x, z) => rgb(EMERALD, 1.2 * nerves(x, z, 1.1) * smooth(3.5, 0.5, Math.abs(z + x * 0.6)))),
  props: [
    coachwork.shape(box("0 0.55", "2.3 0.86 0.72", 0.14), box("0 1", "1.6 0.12 0.4", 0.04)),
    gunmetal.disc("-0.7 0.12, -0.4 0.12, 0.4 0.12, 0.7 0.12", 0.13, 0.66),
    gunmetal.rod("0.2 1, -0.2 1.22, 0.1 1.4", 0.018),
    neon(MOONLIGHT, 10).ball("1.15 0.33", 0.08),
    sap.rod([[5, -0.12, 0], ...vein], 0.14),
    times(7, (i) => sap.rod(branch(2 - i * 1.1 + next(-0.3, 0.3)), 0.07, 0.015)),
    times(5, (i) => neon(0xb8ffe4, 1.5).rod(streak(0.25 + i * 0.16), 0.012, 0.002)),
  ],
  pose: { at: [0.5, 0.5, 0], yaw: 32 },
  lamps: [lamp("0.4 0.3 -1.2", EMERALD, 0.8, { size: 0.2, haze: 0.02 })],
  view: { at: "0 1.7 -5.6", aim: "0 0.8", fov: 27, roll: 5 },
});
