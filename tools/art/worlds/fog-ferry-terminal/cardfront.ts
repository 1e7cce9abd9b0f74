import {
  ball,
  box,
  clouds,
  type Material,
  mix,
  paint,
  rgb,
  type Scene,
  scale,
  smooth,
  stripe,
  times,
} from "../../engine";
import { FOG, LAMP, MURK } from "./palette";
import { outdoors } from "./props/stage";
import { rusted } from "./props/surfaces";

/** A riveted hull plate seen square on: fog at the rim, dark iron under the text. */
export function ferryCardfront(): Scene {
  const plate: Material = (p, n) => {
    const [x, y] = p,
      rim = Math.max(Math.abs(x) / 0.765, Math.abs(y)) + (clouds(x * 2.2, y * 9, 0, 5) - 0.5) * 0.7,
      sounding = stripe(Math.hypot(x - 0.5, y + 0.75) + clouds(x * 2, y * 2) * 0.5, 0.16) < 0.004;
    const paintwork = scale(rusted(0x3a5548, 5)(p, n).color, sounding ? 0.85 : 0.42);
    return { color: mix(paintwork, rgb(FOG, 0.42), smooth(0.82, 1.25, rim)) };
  };
  const rivets = times(26, (i) => ball([i % 2 ? 0.715 : -0.715, (i >> 1) * 0.155 - 0.93, 0], 0.016));
  return outdoors({
    view: { at: [0, 0, -3.73], aim: [0, 0, 0], fov: 30 },
    ambient: { color: rgb(MURK, 1.4), reach: 0.1 },
    fog: { depth: 100, color: () => rgb(0x11201b) },
    lamps: [{ at: [0, 1.15, -0.35], color: rgb(LAMP, 0.4), size: 0.1 }],
    motes: [],
    props: [paint(plate, box([0, 0, 0.5], [4, 4, 1])), paint(rusted(0x6d8574), ...rivets)],
  })();
}
