import {
  ball,
  box,
  clouds,
  cutout,
  disc,
  glowing,
  limb,
  type Material,
  paint,
  place,
  profile,
  rgb,
  type Scene,
  stripe,
} from "../../../engine";
import { iron } from "../../../props/materials";
import { ICE, SODIUM } from "../palette";
import { garageHall } from "../props/garage";
import { drift, snow } from "../props/winter";

/** A plow truck, stopped by the snow that it came to clear. Its beacon still turns. */
export function plowBuriedInSnow(): Scene {
  const cab: Material = ([x, y, z], n) => {
    if (n[1] > 0.6) return snow([x, y, z], n);
    const glass =
      y > 1.42 && y < 1.9 && ((Math.abs(z) < 0.76 && Math.abs(z) > 0.03) || (x > -0.55 && x < 0.4 - (y - 1.42) * 0.45));
    if (glass) return { color: rgb(0x070b10), gloss: 0.9 };
    if (x > 1.6 && Math.abs(z) < 0.5 && stripe(y, 0.1) < 0.03) return { color: rgb(0x070b10) };
    return { color: rgb(0xe8701a, 0.25 + clouds(x * 5, y * 2, z * 5)), gloss: 0.3 };
  };
  const chevrons: Material = ([x, y, z]) => ({
    color: rgb(stripe(y + Math.abs(z), 0.56) < 0.14 ? 0xffa828 : 0x15171b, 0.3 + 1.2 * clouds(x * 6, y * 6, z * 6)),
    gloss: 0.2,
  });
  const truck = place(
    { at: [0.5, 0, 0.6], yaw: 132, pitch: 5 },
    paint(
      cab,
      cutout(profile("-0.7 0.5, -0.7 1.98, 0.3 1.98, 0.6 1.35, 1.6 1.24, 1.65 0.5"), 1.7, 0.07),
      cutout(profile("-3.2 0.8, -3.4 1.8, -0.9 1.8, -0.9 0.8"), 1.9, 0.03),
    ),
    place(
      { at: [2.15, 0, 0] },
      paint(
        chevrons,
        cutout(profile("0.4 0, 0.12 0.25, 0.03 0.55, 0.1 0.85, 0.3 1.05, 0 0.9, -0.1 0.55, 0 0.15"), 2.8, 0.015),
      ),
    ),
    paint(
      iron,
      disc([0.9, 0.45, 0], 0.5, 2, 0.2),
      box([-0.1, 2.09, 0], [0.3, 0.08, 0.5]),
      box([0.45, 1.6, 0], [0.06, 0.26, 2.3], 0.02),
    ),
    paint(glowing(rgb(SODIUM, 14)), limb([-0.1, 2.16, 0], [-0.1, 2.26, 0], 0.11)),
    paint(glowing(rgb(0xffe2b0, 3)), ...[-0.7, 0.7].map((z) => ball([1.7, 1.25, z], 0.1))),
  );
  return garageHall(1, {
    camera: { at: [-0.3, 1.35, -7.4], aim: [0.1, 1.15, 0], fov: 28 },
    lights: [
      { at: [0.45, 2.45, 0.35], color: rgb(SODIUM, 2.2), size: 0.06, haze: 0.03 },
      { at: [-3.6, 2.6, -2.4], color: rgb(0xe0f0ff, 11), size: 0.3 },
      { at: [2.2, 2.7, -2.6], color: rgb(ICE, 8), size: 0.3 },
    ],
    parts: [
      truck,
      drift([2.3, 0, 0.3], [1.8, 1.35, 1.5]),
      drift([0.7, -0.1, -1.6], [1.4, 0.62, 0.9]),
      drift([-2.4, -0.1, -0.5], [1.2, 0.7, 1.2]),
      drift([-0.8, -0.1, -2], [1.8, 0.3, 0.7]),
    ],
  });
}
