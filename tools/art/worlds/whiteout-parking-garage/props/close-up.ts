import { type Light, mix, type Parts, rgb, type Scene, smooth } from "../../../engine";
import { DUSK, ICE, WHITEOUT } from "../palette";
import { garageBeyond } from "./garage";

/** The shared Whiteout still-life stage: a subject about 0.6 m wide at the origin, rim-lit from behind. */
export function whiteoutCloseUp(subject: Parts, key: Light[], camera: Partial<Scene["camera"]> = {}): Scene {
  return {
    palette: WHITEOUT,
    camera: { at: [0.1, 0.3, -1.45], aim: [0, 0.26, 0], fov: 28, blur: 0.008, ...camera },
    ambient: { color: rgb(DUSK, 0.36), reach: 0.35 },
    fog: { depth: 9, color: ([x]) => mix(rgb(0x0d1a2b), rgb(0x3f6a90), smooth(0.15, -0.45, x)) },
    sky: () => rgb(0x6d9cc2, 0.3),
    lights: [
      { at: [-1.3, 1.6, 0.9], aim: [0, 0.2, 0], cone: 27, color: rgb(0xa5d2ff, 8), size: 0.1, haze: 0.012 },
      ...key,
    ],
    motes: [{ count: 170, near: 0.7, far: 3, size: 0.002, streak: [0.016, -0.008, 0], glow: rgb(ICE, 0.1) }],
    parts: [garageBeyond(0.55), subject],
  };
}
