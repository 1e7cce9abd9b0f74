import { type Light, type Parts, type Pose, rgb, type Spot, spot } from "../engine";

/** A light whose `size` may be left to the stage. */
export type Lamp = Omit<Light, "size"> & { size?: number };

/** What every recipe gives its stage. */
export interface Subject {
  props: Parts;
  /** Turns or moves the props. A stage that frames them takes the extras and the lamps along. */
  pose?: Pose;
  /** Parts around the subject, which the framing ignores. */
  extras?: Parts;
  lamps?: Lamp[];
  /** The strength of the stage's own light: 1 unless given. */
  key?: number;
}

interface Fitting extends Pick<Lamp, "size" | "haze" | "cone"> {
  aim?: Spot;
}

/** A bulb or, with an `aim`, a spotlight. `power` falls off with the square of distance. */
export const lamp = (at: Spot, hex: number, power: number, { aim, ...fitting }: Fitting = {}): Lamp => ({
  at: spot(at),
  color: rgb(hex, power),
  aim: aim === undefined ? undefined : spot(aim),
  ...fitting,
});
