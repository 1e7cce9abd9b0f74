import {
  add,
  box,
  clouds,
  type Material,
  mix,
  moved,
  noise,
  paint,
  place,
  polar,
  rgb,
  type Scene,
  scale,
  smooth,
  times,
  type Vec,
} from "../../engine";
import { cloth, metal, NEUTRAL, type Recipe, recipe, soot } from "../../recipe";

/** The wall behind: a gilt roundel that shines with `accent`, hung in dark drapes. */
const roundel =
  (accent: number): Material =>
  ([x, y]) => {
    const out = Math.hypot(x, y) / 1.42;
    if (out > 1) return { color: rgb(accent, 0.015 + 0.08 * noise(x * 5 + y * 0.4, y * 0.3) ** 2) };
    const rays = 0.8 + 0.2 * smooth(-0.4, 0.4, Math.sin(Math.atan2(y, x) * 28));
    return {
      color: [0, 0, 0],
      glow: rgb(accent, rays * (0.2 + 1 * smooth(1.15, 0.1, out)) * (0.6 + 0.8 * clouds(x * 3, y * 3))),
    };
  };

/** A recipe on the stage that Keepsakes share: a velvet cushion before a roundel of the Keepsake's own colour. */
export function keepsake({ view, ...subject }: Omit<Recipe, "stage">): () => Scene {
  return () => {
    const tilt = view?.tilt ?? 10;
    const scene = recipe({ ...subject, stage: "air", view: { tilt, zoom: view?.zoom ?? 0.94 } })();
    const { aim } = scene.camera;
    const gilt = metal(0xffc860);
    return {
      ...scene,
      palette: NEUTRAL.map((stop, i) =>
        mix(scene.palette[i], scale(rgb(subject.accent), stop[1] * 1.6), i < 4 ? 0.4 : 0),
      ),
      camera: { ...scene.camera, blur: 0 },
      fog: { ...scene.fog, depth: 60 },
      lights: [
        { at: add(aim, [-2.6, 1.6, -1.5]), color: rgb(0xffe8cc, 17 * (subject.key ?? 1)), size: 0.3 },
        { at: add(aim, [1.5, 1.2, 0.7]), color: mix(rgb(subject.accent, 9), rgb(0xffffff, 9), 0.4), size: 0.2 },
      ],
      parts: [
        scene.parts,
        cloth(0x40202c).ball("0 -0.14", "1.3 0.16 1"),
        soot.ball("0 -1", "1.1 1.02 0.85"),
        gilt.ball(
          times(56, (i) => moved({ yaw: (i * 360) / 56 }, [0, -0.16, 1])).map(([x, y, z]): Vec => [x * 1.3, y, z]),
          0.045,
        ),
        place(
          { at: moved({ at: aim, pitch: tilt }, [0, 0, 1.7]), pitch: tilt },
          paint(roundel(subject.accent), box([0, 0, 0.1], [12, 9, 0.1])),
          gilt.ring("0 0", 1.44, 0.045),
          gilt.ball(
            times(48, (i) => polar("0 0", 1.57, i * 7.5)),
            0.03,
          ),
        ),
      ],
    };
  };
}
