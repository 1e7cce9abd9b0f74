import { lamp, lifeSize, type Motes, mix, rgb, type Scene, smooth } from "../../../recipe";
import { AMBER, HATCHERY, JADE } from "../palette";
import { lanternString } from "./market";
import { planks, street } from "./materials";

const air: Scene["fog"]["color"] = ([x, y]) => mix(rgb(0x071614), rgb(0x245a4c), smooth(0.35, -0.45, x + y * 0.4));

function embers(near: number, far: number): Motes {
  return { count: 70, near, far, size: near * 0.0018, streak: [near * 0.004, near * 0.012, 0], glow: rgb(AMBER, 0.5) };
}

/** A counter with the market out of focus behind it. The subject is about 0.5 m tall, at the origin. */
export const onCounter = lifeSize(() => ({
  palette: HATCHERY,
  view: { at: "0.08 0.36 -1.45", aim: "0 0.23", fov: 26, blur: 0.014 },
  ambient: { color: rgb(JADE, 0.3), reach: 0.3 },
  fog: { depth: 14, color: air },
  lights: [lamp("-1.3 1.3 0.9", 0x8ff0cc, 3.4, { aim: "0 0.2", cone: 30, size: 0.1, haze: 0.005 })],
  lampSize: 0.06,
  motes: [embers(0.8, 3)],
  parts: [
    planks.box("0 -0.05 -0.2", "4 0.1 1.5", 0),
    lanternString([-2.6, 0.95, 3.6], [2.4, 1.05, 4.4], 8, 0.24),
    lanternString([-4, 0.35, 8], [4, 0.6, 6.5], 11, 0.22),
  ],
}));

/** The same night at full size: wet paving, and a subject about 2.5 m tall at the origin. */
export const inLane = lifeSize(() => ({
  palette: HATCHERY,
  view: { at: "0.4 1.3 -5", aim: "0 1.4", fov: 28, blur: 0.006 },
  ambient: { color: rgb(JADE, 0.28), reach: 0.8 },
  fog: { depth: 22, color: air },
  lights: [lamp("-4 5 4", 0x8ff0cc, 26, { size: 0.3, haze: 0.0008 })],
  lampSize: 0.06,
  motes: [embers(2.5, 8)],
  parts: [
    street.box("0 -0.5 20", "80 1 80", 0),
    lanternString([-6, 3.6, 4], [6, 3.4, 6], 12, 0.4),
    lanternString([-9, 3.3, 13], [9, 3.5, 11], 15, 0.42),
  ],
}));
