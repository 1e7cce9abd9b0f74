import { type Parts, place, type Scene, type Spot, scale, spot } from "../engine";
import type { Lamp, Subject } from "./subject";

interface View extends Omit<Scene["camera"], "at" | "aim"> {
  at: Spot;
  aim: Spot;
}
type Air = Pick<Scene, "palette" | "ambient" | "fog" | "sky" | "motes">;

/** All that the pictures on one stage have in common. */
interface Setting extends Air {
  view: View;
  lights?: Lamp[];
  /** The radius of a lamp that gives none, in metres. */
  lampSize?: number;
  parts?: Parts;
}

/** A recipe for a life-size stage. Whatever it says of the view or the air replaces the stage's own. */
interface Shot extends Subject, Partial<Air> {
  view?: Partial<View>;
  /** Leaves out the stage's ground and scenery. */
  isBare?: boolean;
}

/** Makes a stage that shows its subject as modelled, in metres. `Options` are the fields that it adds to a recipe. */
export function lifeSize<Options>(dress: (options: Options) => Setting): (shot: Shot & Options) => () => Scene {
  return (shot) => () => {
    const setting = dress(shot);
    const { lights = [], lampSize = 0.1, parts = [] } = setting;
    const { props, pose = {}, extras = [], lamps = [], key = 1, isBare } = shot;
    const { palette, ambient, fog, sky, motes } = { ...setting, ...shot };
    const view = { ...setting.view, ...shot.view };
    const own = key ? lights.map((light) => ({ ...light, color: scale(light.color, key) })) : [];
    return {
      palette,
      ambient,
      fog,
      sky,
      motes,
      camera: { ...view, at: spot(view.at), aim: spot(view.aim) },
      lights: [...own, ...lamps].map((light) => ({ size: lampSize, ...light })),
      parts: [isBare ? [] : parts, place(pose, props), extras],
    };
  };
}
