import { type Material, rgb, type Scene, type Vec } from "../../../engine";
import { MOONLIGHT } from "../palette";
import { dusk, moonlight } from "./dusk";
import { paving } from "./materials";
import { land, settle, towers } from "./settle";

interface Setting extends Pick<Scene, "parts">, Partial<Pick<Scene, "camera" | "lights">> {
  /** Colours the horizon, the rim light and the dust. */
  accent: number;
  moon?: Vec;
  floor?: Material;
}

/** The stage of the insets: a paved square before the skyline, framed for a subject 2 high at the origin. */
export function plaza({ accent, moon, floor = paving(0.5), camera, lights = [], parts }: Setting): Scene {
  const ground = land(floor);
  return {
    ...dusk({ moon, horizon: accent, depth: 42 }),
    camera: { blur: 0.003, ...(camera ?? { at: [0, 0.7, -5], aim: [0, 1, 0], fov: 28 }) },
    ambient: { color: rgb(0x6f6cd0, 0.3), reach: 0.7 },
    lights: [
      { at: [-2.8, 3.2, -1.5], aim: [0, 0.7, 0], cone: 36, color: rgb(MOONLIGHT, 20), size: 0.3, haze: 0.0008 },
      moonlight([0.9, 0.5, 0.8], 1.5, accent),
      ...lights,
    ],
    motes: [{ count: 140, near: 2.5, far: 8, size: 0.007, streak: [0.005, 0.03, 0], glow: rgb(accent, 0.4) }],
    parts: [ground, settle(ground, 130, [-16, 15, 16, 28], towers(0.22, 13, 0.07)), parts],
  };
}
