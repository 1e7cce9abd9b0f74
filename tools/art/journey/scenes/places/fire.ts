import { debris } from "../../../props/debris";
import { flames } from "../../../props/flames";
import { cloth, disc, glowing, hash, lamp, place, rgb, rock, roughen, soot, times, wood } from "../../../recipe";
import { suitcase } from "../../../worlds/magpie-motel/props/loot";
import { oddment } from "../props";
import { grass, turf, wayside } from "../wayside";

/** Somebody has kept it going. */
export default wayside({
  dusk: 0x3c5490,
  ground: turf,
  view: { at: "0 0.9 -4.4", aim: "0 0.68 0" },
  dust: 0xff8830,
  lamps: [
    lamp("0 1.25 -0.1", 0xff9040, 4.5),
    lamp("0.1 0.6 0.55", 0xff7828, 3, { haze: 0.02 }),
    lamp("0 0.45 -0.62", 0xff7828, 1.4),
  ],
  props: [
    place({ at: [0, 0.08, 0], size: 1.3 }, flames(11)),
    times(6, (i) => place({ yaw: i * 60 + 15 }, soot.blob([["0.52 0.05, 0.08 0.36", 0.06]], 0.04))),
    times(13, (i) =>
      place({ yaw: i * 27.7 }, rock.blob([["0.72 0.04 -0.05, 0.72 0.04 0.05", 0.1 + hash(i) * 0.04]], 0.07)),
    ),
    debris(glowing(rgb(0xff8830, 4)), 70, [0.15, 1.3, 0], [0.55, 0.9, 0.3], 0.03),
    place(
      { at: [-1.5, 0.19, 0.5], yaw: 125 },
      cloth(0x584030).shape(roughen(disc([0, 0, 0], 0.2, 1.4), 0.07, [16, 16, 2])),
      wood.disc("0 0", 0.16, 1.46),
    ),
    place({ at: [1.45, 0, 0.5], yaw: 35, size: 1.2 }, suitcase(0x886040)),
    place({ at: [1, 0, -0.5], size: 0.36, yaw: 170 }, oddment(5)),

    grass(4),
  ],
});
