import {
  add,
  ball,
  chain,
  clouds,
  cutout,
  limb,
  type Material,
  mix,
  noise,
  outline,
  type Parts,
  type Pose,
  paint,
  place,
  radians,
  rgb,
  roughen,
  type Scene,
  type Shape,
  smooth,
  type Vec,
} from "../../engine";
import { hat } from "./face";
import { type Arm, type Guise, SHOULDER, sided } from "./guise";

const HEAD: Pose = { at: [0, 1.46, -0.55], pitch: -6, size: 1.12 };
/** Where the hat sits, in the head's own space. */
const BRIM: Pose = { at: [0, 0.47, 0.2], pitch: -5, roll: 4 };

const SKIRT = outline(
  "-0.2 1.1, 0.6 1, 1.15 0.7, 1.2 -0.1, 1.7 -0.7, 2.6 -1.05, 3.7 -1, 3 -1.4, 3.95 -1.75, 2.9 -1.8, 3.4 -2.4, 2.3 -2.1, 2.3 -2.9, -0.2 -2.9",
);

/** The coat, flung wide, in folds that fan out from the collar. */
const COAT: Shape = {
  min: [-4.1, -3, -0.5],
  max: [4.1, 1.2, 1.3],
  distance(x, y, z) {
    const out = Math.abs(x);
    const fan = Math.atan2(x, 1.9 - y) * (1 + 0.16 * y);
    const fold = (noise(fan * 13 + 40, y * 0.5) - 0.5) * 0.5 * smooth(1.2, -0.8, y);
    const sheet = Math.abs(z - fold - 0.95 * smooth(0, 2.2, out) + 0.1) - 0.1;
    return Math.max(sheet * 0.55, sheet > 0.3 ? -1 : SKIRT(out, y + 0.06 * Math.sin(x * 3)));
  },
};

/** Black cloth that catches the `hue` at its edges. */
function coatCloth({ hue, stain }: Guise): Material {
  return (p, n) => {
    const weave = clouds(p[0] * 7, p[1] * 2.5, p[2] * 7);
    const rim = smooth(0.8, 0, Math.abs(n[2])) ** 2 * smooth(-0.7, 0.6, n[1]);
    const cloth = { color: rgb(0x34363e, 0.3 + weave * 1.2), glow: rgb(hue, rim * weave * 0.55) };
    return stain?.(cloth, p, n) ?? cloth;
  };
}

function arm({ elbow, wrist, reach }: Arm, side: number): Shape[] {
  const toward = (from: Vec, degrees: number, far: number, z = 0): Vec =>
    add(from, [Math.cos(radians(degrees)), Math.sin(radians(degrees)), z], far);
  const palm = toward(wrist, reach, 0.2);
  const fingers = [-72, -26, -4, 18, 42].flatMap((spread, i) => {
    const long = [0.6, 0.95, 1.1, 1, 0.8][i];
    const knuckle = toward(palm, reach + spread, 0.3 * long);
    const joint = toward(knuckle, reach + spread * 1.15, 0.42 * long, -0.4);
    const tip = toward(joint, reach + spread * 0.7 - 28, 0.46 * long, -0.6);
    return chain(
      [palm, knuckle, joint, tip].map((point) => sided(side, point)),
      0.1,
      0.012,
    );
  });
  const sleeve = chain(
    [SHOULDER, elbow, wrist].map((point) => sided(side, point)),
    0.34,
    0.17,
  );
  return [
    ...sleeve.map((shape) => roughen(shape, 0.14, [4, 4, 4])),
    limb(sided(side, wrist), sided(side, palm), 0.1, 0.15),
    ...fingers,
  ];
}

/** Hat, mask, collar and coat. Light shows where the coat hangs open. */
function bust(guise: Guise): Parts {
  const cloth = coatCloth(guise);
  const open: Material = (p, n) => {
    const gap = Math.abs(p[0] + (clouds(p[1] * 4, 4) - 0.5) * 0.16) - (0.45 - p[1]) * 0.035;
    if (gap > 0 || p[1] > 0.45) return cloth(p, n);
    return { color: [0, 0, 0], glow: rgb(guise.eyes, 0.3 + 2 * smooth(0, -0.06, gap)) };
  };
  return [
    place(
      HEAD,
      guise.face(),
      paint(cloth, ball([0, 0, 0.35], [0.42, 0.6, 0.36])),
      place(BRIM, hat(cloth), guise.crest()),
    ),
    paint(open, COAT),
    paint(cloth, roughen(limb(sided(-1, SHOULDER), SHOULDER, 0.36), 0.1, [4, 3, 4])),
    [24, 156].map((yaw) =>
      place(
        { at: [0, 0, -0.3], yaw: -yaw },
        paint(cloth, cutout("0.08 0.3, 0.35 1.1, 0.95 1.62, 0.8 0.98, 0.62 0.9, 0.75 0.75", 0.05, 0.025)),
      ),
    ),
  ];
}

/** The Walker from the front, leaning over the table. */
export function looming(guise: Guise): Scene {
  const { hue, eyes, palette } = guise;
  return {
    palette,
    camera: { at: [0, -0.6, -13], aim: [0, 0.1, 0], fov: 22.4 },
    ambient: { color: mix(rgb(hue, 0.2), rgb(0xb8708c, 0.25), 0.5), reach: 0.5 },
    fog: { depth: 400, color: () => rgb(hue, 0.1) },
    sky: ([x, y]) =>
      rgb(
        hue,
        (0.05 + guise.smoke ** 2 * 0.45) *
          (0.2 + 2.2 * clouds(x * 14, y * 30) ** 2) *
          (0.6 + 1.6 * smooth(0.25, 0, Math.hypot(x, y - 0.17))),
      ),
    lights: [
      { at: [-7, 7, 2], color: mix(rgb(hue, 2.4), rgb(0xffffff, 2), 0.3), size: 0.5, sun: true },
      { at: [8, 4, 3], color: rgb(hue, 2), size: 0.5, sun: true },
      ...[-1, 1].map((side) => ({
        at: sided(side, [2.2, 1.7, -1.3]),
        color: mix(rgb(hue, 1.2), rgb(0xffffff, 1.2), 0.5),
        size: 0.3,
      })),
      { at: [-0.9, 0.3, -2], color: mix(rgb(eyes, 2), rgb(0xffffff, 2), 0.6), size: 0.2 },
    ],
    parts: [
      bust(guise),
      [-1, 1].map((side) => [paint(coatCloth(guise), ...arm(guise.arm, side)), guise.matter(side, side + 5)]),
    ],
  };
}
