import { curve } from "../../../props/forms";
import { lamp, neon, noise, place, rgb, row, smooth } from "../../../recipe";
import { EMERALD, MOONLIGHT, VIOLET } from "../palette";
import { boneSpike } from "../props/bone";
import { paving } from "../props/materials";
import { plaza } from "../props/stage";

const seam = (x: number): number => 0.18 * Math.sin(x * 2) + 0.2 * noise(x * 5, 1) - 0.1;
const [thread, coil] = [neon(EMERALD, 1.1), neon(EMERALD, 0.8).disc("0 0", 0.15, 0.035)];
const loop = curve(30, (t) => {
  const slack = Math.sin(t * Math.PI) * 0.55;
  return [0.7 - t * 1.15 - slack, 0.82 * (1 - t) + slack + Math.sin(t * 9) * 0.07, 0];
});
const stitch = thread.rod("0.12 0 -0.26, 0 0.07, -0.12 0 0.26; -0.12 0 -0.26, 0 0.07, 0.12 0 0.26", 0.018);

/** A bone needle stitches a split in the street with emerald thread. */
export default plaza({
  accent: 0x4f8fd0,
  floor: paving(0.6, (x, z) => rgb(VIOLET, 2.2 * smooth(0.06 + 0.3 * smooth(-0.3, 2, x), 0.01, Math.abs(z - seam(x))))),
  props: [boneSpike(), row("0 1.35", "0 0.08", 4).map((at) => place({ at, pitch: 80 }, coil))],
  pose: { at: [-0.25, -0.08, 0], roll: -48, size: 0.88 },
  extras: [thread.rod(loop, 0.014), [-1.7, -1.3, -0.9, -0.5].map((x) => place({ at: [x, 0, seam(x)] }, stitch))],
  lamps: [lamp("-0.1 0.25 -0.3", EMERALD, 0.4, { haze: 0.06 }), lamp("0 2 -1.5", MOONLIGHT, 1, { size: 0.2 })],
  view: { at: "0 1.7 -4.2", aim: "0 0.62", fov: 27 },
});
