import { cloth, clouds, lamp, place, rgb, stripe, stuff, times } from "../../../recipe";
import { MAGENTA, SILVER } from "../palette";
import { bulb, chrome, shadow } from "../props/glass";
import { inFunfair } from "../props/stage";

const awning = stuff(([x, y]) => ({
  color: rgb(stripe(x, 0.4) < 0.1 ? MAGENTA : SILVER, 0.15 + 0.6 * clouds(x * 4, y * 4)),
}));
const fur = cloth(0xd8e040);
const bear = [
  fur.ball("0 0.19", 0.19),
  fur.ball("0 0.48", 0.16),
  fur.ball("-0.14 0.62, 0.14 0.62, -0.21 0.28 -0.08, 0.21 0.28 -0.08, -0.16 0.06 -0.16, 0.16 0.06 -0.16", 0.07),
  shadow.ball("-0.06 0.52 -0.14, 0.06 0.52 -0.14, 0 0.45 -0.16", 0.024),
];

/** Two of every bear, under a striped awning. */
export default inFunfair("hall", {
  props: [
    awning.slab("-1.1 1.35, 1.1 1.35, 0.75 1.8, -0.75 1.8", 0.7),
    awning.box("0 0.25", "1.9 0.5 0.6"),
    chrome.rod("-0.95 0 -0.3, -0.95 1.4 -0.3", 0.035),
    chrome.rod("0.95 0 -0.3, 0.95 1.4 -0.3", 0.035),
    chrome.box("0 0.52", "2 0.05 0.7"),
    shadow.box("0 0.9 0.35", "1.9 1 0.03"),
    bulb.ball(
      times(9, (i) => [i * 0.26 - 1.04, 1.33, -0.38]),
      0.042,
    ),
    [-0.42, 0.42].map((x) => place({ at: [x, 0.54, -0.1], roll: x * -14 }, bear)),
  ],
  lamps: [lamp("0 1.2 -0.8", 0xffffe0, 0.6)],
  pose: { yaw: 10 },
  view: { zoom: 1.1 },
});
