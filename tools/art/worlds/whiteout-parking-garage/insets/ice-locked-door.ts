import {
  box,
  clouds,
  disc,
  mix,
  type Parts,
  place,
  rgb,
  scatter,
  smooth,
  stripe,
  times,
  type Vec,
} from "../../../engine";
import { doorFrame, piercedWall } from "../../../props/doorway";
import { gunmetal, lamp, painted, plain } from "../../../recipe";
import { ICE, SNOW, SODIUM } from "../palette";
import { column } from "../props/garage";
import { garageHall } from "../props/stage";
import { icicles, shard } from "../props/winter";

const pane = plain(0x111111).lit(([x, y]) =>
  rgb(SODIUM, Math.min(stripe(x + y, 0.09), stripe(x - y, 0.09)) < 0.005 ? 0.3 : 1.5),
);
const door = painted(([x, y]) => {
  const frost = smooth(0.5, 0.7, Math.abs(x) + (clouds(x * 7, y * 7, 0, 5) - 0.5) * 0.7);
  return mix(rgb(0xb02c1c, 0.3 + clouds(x * 9, y * 2)), SNOW, frost * 0.8);
}, 0.3).where(([x, y]) => Math.abs(x) < 0.17 && Math.abs(y - 1.6) < 0.16, pane);
const link = (i: number): Parts =>
  place({ pitch: i % 2 ? 65 : 0 }, plain(0xaab8c4, 0.5).disc("0 0", 0.056, 0.022, 0.032));

/** A red fire door, chained shut and grown over with ice. */
export default garageHall({
  cover: 0.5,
  props: [
    piercedWall(column, 1.2, 2.05),
    doorFrame(gunmetal, 1.2, 2.05, 0.07),
    door.box("0 1.03 0.03", "1.2 2.06 0.06", 0),
    times(17, (i) => place({ at: [(i - 8) * 0.085, 1.16 + (i - 8) ** 2 * 0.003, -0.09], roll: (i - 8) * 4 }, link(i))),
    plain(0xe0b050, 0.4).shape(box("0 0.97 -0.14", "0.22 0.18 0.06", 0.02), disc("0 1.07 -0.14", 0.08, 0.03, 0.052)),
    gunmetal.rod("0 0.99 -0.17, 0 0.93 -0.17", 0.02, 0.01),
    scatter(46, 7, (next, i) => {
      const side = i % 2 ? 1 : -1;
      const at: Vec = [side * next(0.5, 1.2), next(-0.1, 0.6), next(-0.3, -0.05)];
      return place({ at, roll: side * next(-25, 28), size: next(0.4, 0.95) }, shard());
    }),
    icicles("-1.3 2.12 -0.12", "1.3 2.12 -0.12", 80, 0.55),
  ],
  lamps: [
    lamp("0.1 2.35 -1", 0xffc890, 2.6, { aim: "0 1.2", cone: 42, size: 0.06, haze: 0.01 }),
    lamp("-2 2 -0.9", ICE, 3.5, { size: 0.2 }),
  ],
  view: { at: "-1.1 1.1 -4" },
});
