import { lamp, lifeSize, type Material, rgb, type Vec } from "../../../recipe";
import { MOONLIGHT } from "../palette";
import { dusk, moonlight } from "./dusk";
import { paving } from "./materials";
import { land, settle, towers } from "./settle";

interface Square {
  /** Colours the horizon, the rim light and the dust. */
  accent: number;
  moon?: Vec;
  floor?: Material;
}

/** A paved square before the skyline, framed for a subject 2 high at the origin. */
export const plaza = lifeSize(({ accent, moon, floor = paving(0.5) }: Square) => ({
  ...dusk({ moon, horizon: accent, depth: 42 }),
  view: { at: "0 0.7 -5", aim: "0 1", fov: 28, blur: 0.003 },
  ambient: { color: rgb(0x6f6cd0, 0.3), reach: 0.7 },
  lights: [
    lamp("-2.8 3.2 -1.5", MOONLIGHT, 20, { aim: "0 0.7", cone: 36, size: 0.3, haze: 0.0008 }),
    moonlight([0.9, 0.5, 0.8], 1.5, accent),
  ],
  motes: [{ count: 140, near: 2.5, far: 8, size: 0.007, streak: [0.005, 0.03, 0], glow: rgb(accent, 0.4) }],
  parts: [land(floor), settle(land(floor), 130, [-16, 15, 16, 28], towers(0.22, 13, 0.07))],
}));
