import { clouds, lamp, mix, place, rgb, smooth, sparks, stuff } from "../../../recipe";
import { BEAM, TAIL_LIGHT } from "../palette";
import { gunmetal, reel } from "../props/film";
import { still } from "../props/still";

const FLAMES =
  "-0.8 0, -1.15 0.4, -1.2 0.8, -1.05 1.3, -0.95 1, -0.8 0.9, -0.85 1.35, -0.7 1.7, -0.5 1.95, -0.52 1.6, -0.35 1.4, -0.28 1.8, -0.05 2.1, 0.15 2.4, 0.15 2, 0.35 1.7, 0.4 1.4, 0.58 1.6, 0.7 1.95, 0.85 1.5, 0.8 1, 1 1.1, 1.15 1.4, 1.22 0.85, 1.1 0.35, 0.8 0";
const fire = stuff(([x, y]) => ({
  color: [0, 0, 0],
  glow: mix(
    rgb(BEAM, 1.8),
    rgb(TAIL_LIGHT, 1.5),
    smooth(0.7, 1.5, Math.hypot(x * 1.3, y - 0.2) + (clouds(x * 7, y * 1.5) - 0.5) * 1.6),
  ),
}));

/** A reel of old stock goes up. */
export default still({
  stage: "plain",
  props: [
    place({ at: [0, 0.7, 0], size: 0.75, yaw: 20, roll: 12 }, reel(0.7, gunmetal)),
    fire.slab(FLAMES, 0.05, 0, 0.4),
    place({ at: [0, 0, -0.8], size: 0.36 }, fire.slab(FLAMES, 0.05, 0)),
  ],
  extras: sparks("0 1.2 0.5", 1.3, TAIL_LIGHT, 20, 160, 10),
  lamps: [lamp("0 0.2 -1", TAIL_LIGHT, 0.3)],
  key: 0.8,
});
