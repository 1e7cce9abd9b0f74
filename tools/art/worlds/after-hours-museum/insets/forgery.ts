import { neon, place, rgb, stuff, wood } from "../../../recipe";
import { IVORY, LASER } from "../palette";
import { ebony, exhibit, frame } from "../props/gallery";

const daub = stuff(([x, y]) => {
  const isInk =
    Math.hypot(Math.abs(x) - 0.15, y - 0.15) < 0.05 ||
    (y < -0.03 && Math.abs(Math.hypot(x, y) - 0.24) < 0.025) ||
    Math.abs(Math.hypot(x, y) - 0.42) < 0.025;
  return { color: isInk ? rgb(0x140c08) : rgb(IVORY, 0.75) };
});

/** A smiling face, still wet, in a frame meant for a masterpiece. */
export default exhibit({
  props: [
    place({ at: [0, 1.05, 0], roll: -7 }, frame(1.35, 1.2, daub)),
    ["-0.6 0 0.1, -0.2 1.8 0.15", "0.6 0 0.1, 0.2 1.8 0.15"].map((path) => wood.rod(path, 0.04)),
    ebony.rod("1.15 0.3 -0.3, 0.62 0.78 -0.3", 0.02, 0.04),
    neon(LASER, 1).rod("0.6 0.8 -0.3, 0.45 0.93 -0.3", 0.055, 0.008),
  ],
  pose: { yaw: -14 },
  view: { zoom: 1.08 },
});
