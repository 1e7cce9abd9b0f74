import {
  add,
  box,
  clouds,
  type Material,
  type Parts,
  paint,
  place,
  type Recipe,
  recipe,
  rgb,
  type Scene,
  scale,
  smooth,
  stripe,
} from "../../../recipe";
import { DAYLIGHT, RECORDS } from "../palette";
import { drawers } from "./office";

/** How much sun a blind lets through to a point: in bars, within a window's soft edge. */
const slatted = (along: number, across: number): number =>
  smooth(0.09, 0.15, stripe(across, 0.44)) * smooth(3.6, 1.8, Math.abs(along));

const wall: Material = (p, n) => {
  const { color } = drawers(0.95, 0)(p, n);
  const sun = slatted(p[0] + 1.4, p[1] + p[0] * 0.3);
  return { color: scale(color, 0.5), glow: add(scale(color, sun * 0.9), rgb(0xd8b880, sun * 0.06)) };
};

const desk: Material = ([x, , z]) => {
  const grain = 0.25 + clouds(x * 0.9, z * 14);
  return { color: rgb(0x6a563c, grain * (0.45 + 0.9 * slatted(x * 0.7, z * 0.7 + x * 0.35))) };
};

const room = (): Parts => [
  place({ yaw: 8 }, paint(desk, box([0, -0.1, -1], [16, 0.2, 9]))),
  place({ at: [0, 0, 3.2], yaw: -12 }, paint(wall, box([0, 3, 0], [18, 9, 0.2]))),
];

/** A recipe on a clerk's desk, before a wall of drawers, in the light of a blind. */
export const onDesk =
  (subject: Omit<Recipe, "stage" | "accent">): (() => Scene) =>
  () => {
    const scene = recipe({ ...subject, stage: "air", accent: DAYLIGHT })();
    const { aim } = scene.camera;
    const [, , ...lamps] = scene.lights;
    const key = subject.key ?? 1;
    return {
      ...scene,
      palette: RECORDS,
      camera: { ...scene.camera, blur: 0.011 },
      ambient: { color: rgb(0xd8c4a8, 0.26), reach: 0.5 },
      fog: { depth: 34, color: () => rgb(0x7c6648) },
      lights: [
        { at: add(aim, [-3.4, 2.4, -2.6]), aim, cone: 27, color: rgb(0xfff0d8, 25 * key), size: 0.25 },
        { at: add(aim, [2, 1.8, 1.6]), aim, cone: 40, color: rgb(DAYLIGHT, 11), size: 0.3 },
        ...lamps,
      ],
      motes: [{ count: 130, near: 2.5, far: 7, size: 0.005, streak: [0.004, 0.004, 0], glow: rgb(DAYLIGHT, 0.3) }],
      parts: [scene.parts, room()],
    };
  };
