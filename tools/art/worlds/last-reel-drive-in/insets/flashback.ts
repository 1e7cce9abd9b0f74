import { curve } from "../../../props/forms";
import { polar, rgb, smooth, stripe, stuff, times } from "../../../recipe";
import { BEAM, TAIL_LIGHT } from "../palette";
import { chrome } from "../props/film";
import { still } from "../props/still";

const eye = stuff(([x, y]) => {
  const radius = Math.hypot(x, y);
  if (radius > 0.62) return { color: rgb(BEAM, 0.7 * smooth(1.5, 0.5, radius)), gloss: 0.5 };
  const isLit = radius < 0.57 && stripe(radius - (Math.atan2(y, x) / (2 * Math.PI)) * 0.19, 0.19) < 0.045;
  return { color: [0, 0, 0], glow: rgb(TAIL_LIGHT, isLit ? 1.5 : 0) };
});

/** An eye, with a spiral turning in it. */
export default still({
  stage: "air",
  props: [
    eye.ball("0 0", "1.3 0.7 0.3"),
    [1, -1].map((side) =>
      chrome.rod(
        curve(15, (t) => [t * 2.8 - 1.4, side * 0.72 * Math.sin(t * Math.PI) ** 0.8, -0.12]),
        0.06,
      ),
    ),
    times(7, (i) => chrome.rod([polar("0 -0.9", 1.6, 54 + i * 12), polar("0 -0.9", 1.92, 54 + i * 12)], 0.035, 0)),
  ],
  view: { zoom: 1.2 },
});
