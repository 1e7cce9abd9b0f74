import { piercedWall } from "../../../props/doorway";
import { clouds, lamp, mix, painted, place, rgb, scatter, shining, smooth, stripe } from "../../../recipe";
import { DUSK, ICE, SODIUM } from "../palette";
import { car } from "../props/car";
import { column } from "../props/garage";
import { garageHall } from "../props/stage";
import { drift, shard } from "../props/winter";

const lintel = painted(([x, y]) => rgb(stripe(x + y, 0.7) < 0.18 ? 0xe0aa30 : 0x15171b, 0.4 + clouds(x * 4, y * 4)));
const day = shining(([x, y]) =>
  mix(rgb(0x14304c), rgb(0xe8f8ff, 3), smooth(4, 0, Math.hypot(x, (y - 1.2) * 2.6)) ** 2),
);

/** Jaws of ice close over the exit, in front of the last car. */
export default garageHall({
  cover: 0.7,
  props: scatter(30, 14, (next, i) => {
    const x = (i - 14.5) * 0.2;
    const size = next(0.85, 1.3) + Math.abs(x) * 0.33;
    const [y, roll] = i % 2 ? [2.5, 180 - x * 3] : [-0.05, x * 3];
    return place({ at: [x, y, next(-0.3, 0.3)], roll: roll + next(-6, 6), size }, shard());
  }),
  extras: [
    piercedWall(column, 5.8, 2.45),
    lintel.box("0 2.6 -0.3", "6.4 0.34 0.2", 0),
    day.box("0 1.5 2", "10 3 0.1", 0),
    place({ at: [-1.1, 0, -1.3], yaw: -68, size: 0.5 }, car(0x2a3642, { lit: true, snowy: 0.8 })),
    drift("2.9 0 -0.9", "1.4 0.4 0.8"),
  ],
  lamps: [
    lamp("0 1.4 1.6", ICE, 16, { haze: 0.004 }),
    lamp("1.8 2.7 -1.6", SODIUM, 3),
    lamp("-1.1 0.6 -2.7", 0xff3b1c, 0.25, { haze: 0.03 }),
  ],
  ambient: { color: rgb(DUSK, 0.35), reach: 0.8 },
  view: { at: "0.3 1.1 -7.2", aim: "0 1.3", fov: 27, roll: 4 },
});
