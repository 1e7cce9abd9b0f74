import { clouds, lamp, mix, noise, place, rgb, smooth, stuff } from "../../../recipe";
import { MAGENTA, MINT } from "../palette";
import { enamel, tiles } from "../props/materials";
import { room } from "../props/stage";

const stain = stuff((p, n) => {
  const [x, y] = [p[0], p[1] - 1];
  const ragged = (clouds(x * 9, y * 9, 0, 5) - 0.5) * 0.3;
  const drip = y < 0 ? smooth(0.55, 0.9, noise(x * 38, 0)) * 0.14 : 0;
  const edge = Math.hypot(x * 0.72, y) + ragged - drip - 0.27;
  const blot = Math.max(smooth(0.015, -0.015, edge), smooth(0.62, 0.7, clouds(x * 90, y * 90, 0, 2) - edge * 0.9));
  const eye = Math.hypot((Math.abs(x) - 0.11) * 0.75, y - 0.04 - Math.abs(x) * 0.3) - 0.04;
  const mouth = Math.hypot(x * 0.8, (y + 0.1) * 0.8) - 0.045;
  const hollow = Math.min(eye, mouth) + ragged * 0.2 + (noise(x * 120, y * 120) - 0.5) * 0.025;
  const fringe = smooth(0.03, 0, Math.abs(edge)) * noise(x * 130, y * 130) ** 2;
  const color = mix(tiles(0.11)(p, n).color, rgb(0x16101a, 0.4 + noise(x * 90, y * 90)), blot);
  return { color, glow: rgb(MAGENTA, smooth(0.012, -0.025, hollow) * 1.8 + fringe * 0.9) };
});
const [pipe, red] = [enamel(0xb8683c), enamel(0xd83a30)];
const tap = [red.ring("0 0", 0.055, 0.009), red.box("0 0", "0.11 0.012 0.01", 0), red.box("0 0", "0.012 0.11 0.01", 0)];

/** A stain spreads over the tiles, and has begun to have a face. */
export default room({
  mold: 0,
  props: [
    stain.box("0 1 0.69", "4 2 0.02", 0),
    pipe.rod("-0.55 0 0.62, -0.55 2 0.62", 0.022),
    pipe.rod("-0.55 1.05 0.62, -0.55 1.05 0.54", 0.014),
    place({ at: [-0.55, 1.05, 0.54] }, tap),
  ],
  lamps: [lamp("-0.5 1.5 0.1", MINT, 0.4)],
  view: { at: "0.5 0.9 -0.8", aim: "0 0.99 0.68", fov: 27, roll: 3 },
});
