import { LUMA } from "../../../engine/finish";
import {
  dot,
  flatten,
  type Light,
  type Material,
  mix,
  type Recipe,
  recipe,
  rgb,
  type Scene,
  smooth,
  type Vec,
} from "../../../recipe";
import { BEAM, SILVER_SCREEN } from "../palette";

/** The film has no colour but red. */
function drained(color: Vec): Vec {
  const grey = dot(color, LUMA);
  return mix([grey, grey, grey], color, smooth(0.75, 0.9, 1 - color[1] / (color[0] + 1e-6)));
}

const silvered =
  (material: Material): Material =>
  (point, normal) => {
    const { color, glow, gloss } = material(point, normal);
    return { color: drained(color), glow: glow && drained(glow), gloss };
  };

/** Any scene, shot on the drive-in's stock. */
export function onFilm(scene: Scene): Scene {
  const { parts, lights, ambient, fog } = scene;
  return {
    ...scene,
    palette: SILVER_SCREEN,
    parts: flatten(parts).map((part) => ({ ...part, material: silvered(part.material) })),
    lights: lights.map((light) => ({ ...light, color: drained(light.color) })),
    ambient: { ...ambient, color: drained(ambient.color) },
    fog: { ...fog, color: (direction) => drained(fog.color(direction)) },
  };
}

/** The projector's beam crosses behind every subject. */
const OVERHEAD: Light = {
  at: [-4.4, 2.5, 2.6],
  aim: [3, 0.9, 2],
  cone: 14,
  color: rgb(BEAM, 40),
  size: 0.1,
  haze: 0.012,
};

/** A recipe, in black and white under the beam. `air` is how pale the distance is. */
export function still({ air = 0.22, ...rest }: Omit<Recipe, "accent"> & { air?: number }): () => Scene {
  return () => {
    const scene = recipe({ accent: BEAM, key: 1.25, ...rest })();
    const color: Scene["fog"]["color"] = (direction) => mix([0, 0, 0], scene.fog.color(direction), air);
    return onFilm({ ...scene, fog: { ...scene.fog, color }, lights: [...scene.lights, OVERHEAD] });
  };
}
