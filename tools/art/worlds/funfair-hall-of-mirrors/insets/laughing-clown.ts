import { cloth, clouds, enamel, lamp, place, rgb, stripe, stuff, times } from "../../../recipe";
import { ACID, MAGENTA, SILVER } from "../palette";
import { bulb } from "../props/glass";
import { inFunfair } from "../props/stage";

const plaster = stuff(([x, y]) => {
  const eye = Math.abs(Math.abs(x) - 0.2) / 0.12 + Math.abs(y - 1.05) / 0.2;
  const mouth = (x / 0.36) ** 2 + ((y - 0.57 - x * x * 1.7) / 0.12) ** 2;
  if (Math.hypot(Math.abs(x) - 0.2, y - 1.04) < 0.032) return { color: [0, 0, 0], glow: rgb(ACID, 4) };
  const isTooth = mouth > 0.3 && mouth < 1 && stripe(x, 0.07) > 0.008;
  const hex = eye < 1 || (mouth < 1 && !isTooth) ? 0x10040c : mouth >= 1 && mouth < 1.7 ? MAGENTA : SILVER;
  return { color: rgb(hex, 0.2 + clouds(x * 7, y * 5)), gloss: 0.3 };
});

/** A plaster head that has never once stopped. */
export default inFunfair("hall", {
  props: [
    plaster.ball("0 0.85", "0.5 0.56 0.42"),
    enamel(MAGENTA).ball("0 0.88 -0.44", 0.11),
    [-1, 1].map((s) =>
      cloth(ACID).blob(
        [
          [`${s * 0.52} 1.1, ${s * 0.72} 1.15`, 0.19],
          [`${s * 0.56} 0.9, ${s * 0.7} 0.88`, 0.14],
        ],
        0.16,
      ),
    ),
    place({ at: [0.08, 1.3, 0], roll: -14 }, enamel(MAGENTA).lathe("0.27 0, 0.02 0.42"), bulb.ball("0 0.45", 0.06)),
    times(12, (i) =>
      place({ at: [0, 0.24, 0], yaw: i * 30 }, cloth(i % 2 ? SILVER : MAGENTA).ball("0.42 0", "0.32 0.13 0.13")),
    ),
  ],
  pose: { roll: 7, yaw: -8 },
  view: { zoom: 1.15 },
  key: 0.6,
  lamps: [lamp("0 0.45 -1", 0xffffff, 0.4)],
});
