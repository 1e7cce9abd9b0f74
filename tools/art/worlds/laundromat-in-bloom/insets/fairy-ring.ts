import { neon, type Parts, place, times } from "../../../recipe";
import { ACID, MAGENTA } from "../palette";
import { gleam, toadstool } from "../props/fungus";
import { closeUp } from "../props/stage";

const growth = (i: number): Parts =>
  place({ at: [0.29, 0, 0], size: 0.1 + ((i * 5) % 4) * 0.018 }, toadstool(MAGENTA, 1.2, 0.45));

/** Toadstools stand in a circle on the linoleum. */
export default closeUp({
  props: times(13, (i) => place({ yaw: (i * 360) / 13 }, growth(i))),
  extras: place({ pitch: 90 }, neon(ACID, 1.6).ring("0 0", 0.22, 0.005), neon(ACID, 0.8).ring("0 0", 0.35, 0.003)),
  lamps: [gleam("0 0.08", ACID, 0.025, 0.12), gleam("0.2 0.4 -0.5", MAGENTA, 0.1, 0)],
  view: { at: "0 0.85 -1.1", aim: "0 0.04", blur: 0.004 },
});
