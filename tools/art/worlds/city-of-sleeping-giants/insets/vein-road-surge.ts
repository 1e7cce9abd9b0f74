import { gunmetal, lamp, place, plain, rgb, row, scatter, stripe, stuff, times, type Vec } from "../../../recipe";
import { MOONLIGHT, ROSE } from "../palette";
import { nerves } from "../props/materials";
import { land, settle, towers } from "../props/settle";
import { plaza } from "../props/stage";

const bend = (x: number): number => 0.45 * Math.sin(x * 1.2) + x * 0.15;
const swell = (x: number): number => Math.exp(-(((x - 0.1) / 0.7) ** 2));
const along = (x: number): Vec => [x, swell(x) * 0.4, bend(x)];
const girth = (x: number): number => 0.22 + swell(x) * 0.12;
const roadway = stuff(([x, y, z]) => {
  const across = Math.abs(z - bend(x) + 0.08);
  const line = rgb(MOONLIGHT, across < 0.016 && stripe(x, 0.24) < 0.07 ? 2 : 0);
  if (y > along(x)[1] && across < 0.11) return { color: rgb(0x585070), glow: line };
  const blood = (0.12 + swell(x) * 0.2) * (1 + 14 * nerves(x, y + z, 0.25, 0.1));
  return { color: rgb(0x701848), glow: rgb(ROSE, blood), gloss: 0.5 };
});
const branches = scatter(12, 6, (next, i) => {
  const [x, side] = [i * 0.45 - 2.8, i % 2 ? 1 : -1];
  const street = times(5, (k): Vec => [x + k * 0.22 + next(0, 0.25), 0.06, bend(x) + side * (k + 1) * 0.42]);
  return stuff(() => ({ color: rgb(ROSE, 0.6), glow: rgb(ROSE, 0.35) })).rod([along(x), ...street], 0.075, 0.012);
});
const bus = [
  plain(0xf0b848).box("0 0", "0.36 0.16 0.15", 0.03),
  gunmetal.box(row("-0.117 0.025", "0.078 0", 4), "0.055 0.055 0.155", 0),
  gunmetal.disc("-0.1 -0.08, 0.1 -0.08", 0.04, 0.17),
];

/** A highway swells like an artery, floods its side streets with light, and throws its traffic. */
export default plaza({
  accent: 0x7a4cc8,
  props: [
    row("-3.6 0", "0.12 0", 60).map(([x]) => roadway.rod([along(x), along(x + 0.12)], girth(x), girth(x + 0.12))),
    branches,
    place({ at: [-0.75, 0.52, bend(-0.75) - 0.1], size: 1.2, roll: 35, yaw: -20 }, bus),
    place({ at: [0.25, 0.98, 0], size: 1.3, roll: 15 }, bus),
    place({ at: [1, 0.85, 0.1], size: 1.3, roll: -45 }, bus),
  ],
  extras: settle(land(gunmetal), 260, [-4, -2, 4, 4], (at, seed) =>
    Math.abs(at[2] - bend(at[0])) < 0.6 ? [] : towers(0.07, 8, 0.4)(at, seed),
  ),
  lamps: [lamp("0.1 0.5 -0.7", ROSE, 0.4, { size: 0.2, haze: 0.02 })],
  view: { at: "0 3 -3.7", aim: "0 0.62", fov: 25 },
});
