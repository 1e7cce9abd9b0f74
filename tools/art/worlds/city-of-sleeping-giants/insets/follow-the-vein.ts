import {
  ball,
  box,
  chain,
  clouds,
  disc,
  glowing,
  limb,
  type Material,
  paint,
  place,
  random,
  rgb,
  route,
  type Scene,
  smooth,
  stripe,
  times,
  type Vec,
} from "../../../engine";
import { iron } from "../../../props/materials";
import { BONE, EMERALD, LAMPLIGHT, MOONLIGHT, MOSS } from "../palette";
import { nerves, paving } from "../props/materials";
import { plaza } from "../props/plaza";

const coachwork: Material = ([x, y, z]) => {
  const pane = y > 0.52 && y < 0.82 && (x > 1.07 ? Math.abs(z) < 0.26 : stripe(x, 0.34) < 0.13);
  if (pane) return { color: [0, 0, 0], glow: rgb(LAMPLIGHT, 1.5) };
  return { color: y < 0.44 ? rgb(0x0f8a62) : BONE, gloss: 0.5 };
};

const sap: Material = ([x, y, z]) => ({
  color: MOSS,
  gloss: 0.5,
  glow: rgb(EMERALD, 0.1 + 1.6 * smooth(0.45, 0.7, clouds(x * 1.5, y * 16, z * 16))),
});

/** A tram races along a vein of emerald light. */
export function followTheVein(): Scene {
  const next = random(3);
  const vein = times(
    40,
    (i): Vec => [
      2.5 - i * 0.5,
      -0.12 + (i > 9 ? (i - 9) ** 2 * 0.002 : 0),
      i > 8 ? 1.2 - 1.2 * Math.cos((i - 8) * 0.25) : 0,
    ],
  );
  const tram = [
    paint(coachwork, box([0, 0.55, 0], [2.3, 0.86, 0.72], 0.14), box([0, 1, 0], [1.6, 0.12, 0.4], 0.04)),
    paint(
      iron,
      ...[-0.7, -0.4, 0.4, 0.7].map((x) => disc([x, 0.12, 0], 0.13, 0.66)),
      ...chain(route("0.2 1 0, -0.2 1.22 0, 0.1 1.4 0"), 0.018),
    ),
    paint(glowing(rgb(MOONLIGHT, 10)), ball([1.15, 0.33, 0], 0.08)),
  ];
  const branches = times(7, (i) => {
    const x = 2 - i * 1.1 + next(-0.3, 0.3);
    return chain(
      [
        [x, -0.12, 0],
        [x - 0.3, -0.32, -0.2],
        [x - next(0.4, 0.9), -0.46, -0.6],
        [x - next(0.3, 1.6), -0.52, -0.9],
      ],
      0.07,
      0.015,
    );
  });
  return plaza({
    accent: 0x1fb890,
    floor: paving(0.5, (x, z) => rgb(EMERALD, 1.2 * nerves(x, z, 1.1) * smooth(3.5, 0.5, Math.abs(z + x * 0.6)))),
    camera: { at: [0, 1.7, -5.6], aim: [0, 0.8, 0], fov: 27, roll: 5 },
    lights: [{ at: [0.4, 0.3, -1.2], color: rgb(EMERALD, 0.8), size: 0.2, haze: 0.02 }],
    parts: place(
      { at: [0.5, 0.5, 0], yaw: 32 },
      tram,
      paint(sap, ...chain([[5, -0.12, 0], ...vein], 0.14), ...branches.flat()),
      paint(
        glowing(rgb(0xb8ffe4, 1.5)),
        ...times(5, (i) =>
          limb([-next(1.2, 1.7), 0.25 + i * 0.16, -0.3], [-next(2.6, 4.5), 0.25 + i * 0.16, -0.3], 0.012, 0.002),
        ),
      ),
    ),
  });
}
