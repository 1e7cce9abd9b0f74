import {
  add,
  dot,
  enclose,
  flatten,
  type Light,
  mix,
  moved,
  type Parts,
  type Pose,
  place,
  radians,
  rgb,
  type Scene,
  scale,
  sub,
  type Vec,
} from "../engine";
import { LUMA } from "../engine/finish";
import { bound } from "../engine/tracer";
import { halo, NEUTRAL } from "./air";
import { STAGES } from "./stages";
import type { Lamp, Subject } from "./subject";

export interface Recipe extends Subject {
  stage: keyof typeof STAGES;
  accent: number;
  /** `tilt` looks down and `roll` leans, in degrees. */
  view?: { tilt?: number; roll?: number; zoom?: number };
}

/** In metres: the room that the subject gets, which is about the square that a phone shows. */
const FRAME = { width: 2.15, height: 1.8, distance: 4.3 };

/** The pose that fits `props` to the frame and leaves the ground where it is, and their middle once it has. */
function fit(props: Parts, tilt: number, zoom: number): { framing: Pose; middle: Vec } {
  const { min, max } = enclose(
    flatten(props)
      .map(bound)
      .flatMap((part) => [part.min, part.max]),
  );
  const [width, height, depth] = sub(max, min),
    [x, y, z] = mix(min, max, 0.5);
  const size =
    zoom *
    Math.min(FRAME.width / width, FRAME.height / (height * Math.cos(tilt) + depth * Math.abs(Math.sin(tilt)) * 0.7));
  return { framing: { at: [-x * size, 0, -z * size], size }, middle: [0, y * size, 0] };
}

/** A stage that scales its subject to fill the picture, and lights it in the `accent`. */
export function recipe({
  stage,
  accent,
  props,
  pose = {},
  extras = [],
  lamps = [],
  key = 1,
  view = {},
}: Recipe): () => Scene {
  return () => {
    const tilt = radians(view.tilt ?? 5);
    const { framing, middle } = fit(place(pose, props), tilt, view.zoom ?? 1);
    const staged = (parts: Parts): Parts => place(framing, place(pose, parts));
    // Yellow and green look far brighter than blue and red, so each accent is evened out by its brightness.
    const tint = (gain: number): Vec => rgb(accent, gain * Math.sqrt(0.3 / dot(rgb(accent), LUMA)));
    const posed = (point: Vec): Vec => moved(framing, moved(pose, point));
    const lit = (lamp: Lamp): Light => ({ size: 0.08, ...lamp, at: posed(lamp.at), aim: lamp.aim && posed(lamp.aim) });
    const backlight: Light =
      stage === "wall"
        ? { at: add(middle, [0.2, 0.4, 1]), color: tint(13), size: 0.5 }
        : { at: add(middle, [1.5, 1.3, 1.7]), color: tint(26), size: 0.25 };
    return {
      palette: NEUTRAL.map((stop, i) =>
        mix(stop, scale(tint(1), dot(stop, LUMA) / dot(tint(1), LUMA)), i < 4 ? 0.4 : 0),
      ),
      camera: {
        at: add(middle, [0, Math.sin(tilt), -Math.cos(tilt)], FRAME.distance),
        aim: middle,
        fov: 28,
        roll: view.roll,
        blur: 0.006,
      },
      ambient: { color: mix(rgb(0x6a7898, 0.45), tint(0.3), 0.25), reach: 0.6 },
      fog: { ...halo(tint(key ? 0.48 : 1.2), [0.04, 0.04 - Math.sin(tilt)], 0.56), depth: 17 },
      lights: [
        backlight,
        { at: add(middle, [-2.6, 1.9, -1.4]), aim: middle, cone: 30, color: rgb(0xffe8cc, 0.6 + 17 * key), size: 0.3 },
        ...lamps.map(lit),
      ],
      motes: [{ count: 160, near: 2.5, far: 8, size: 0.006, streak: [0.02, 0.02, 0], glow: tint(0.15) }],
      parts: [STAGES[stage](), staged([props, extras])],
    };
  };
}
