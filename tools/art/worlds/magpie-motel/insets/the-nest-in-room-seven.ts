import { lamp, matte, orbit, place, random, rgb, stuff, times, type Vec } from "../../../recipe";
import { GOLD } from "../palette";
import { coin, doorKey, glint, ring } from "../props/loot";
import { feather } from "../props/magpie";
import { faded, gold } from "../props/materials";
import { lobby } from "../props/stage";

const next = random(9);
const twigs = times(170, (i) => {
  const [turn, y] = [next(0, 6.28), next(0.01, 0.17)];
  const point = (step: number): Vec =>
    orbit(turn + step * 0.3, 0.2 + y * 0.7 + next(-0.02, step === 3 ? 0.09 : 0.02), y + next(-0.025, 0.025));
  return (i % 17 ? stuff(matte(rgb(0x8a5a30, next(0.3, 1.2)))) : gold).rod(times(4, point), 0.007, 0.004);
});
const hoard = times(44, (i) => {
  const [x, z] = [next(-0.19, 0.19), next(-0.17, 0.17)];
  const tumble = { pitch: next(10, 80), roll: next(0, 360), yaw: next(-40, 40) };
  return place({ at: [x, 0.28 - Math.hypot(x, z) * 0.42, z], size: 0.075, ...tumble }, i % 6 ? coin() : ring());
});
const seven = place({ at: [-0.05, 0.3, -0.03] }, gold.rod("-0.07 0.11, 0.07 0.11, -0.02 -0.11", 0.02));

/** A nest heaped with coins, rings and a key, by the door of room seven. */
export default lobby({
  props: [
    [twigs, hoard, gold.ball("0 0.13", "0.24 0.09 0.24")],
    place({ at: [-0.17, 0.41, 0], roll: 24, size: 0.22 }, doorKey()),
    place({ at: [0.1, 0.22, 0.05], roll: 62, size: 0.28 }, feather()),
    [glint("0.02 0.31 -0.15", 0.06), glint("-0.2 0.24 -0.22", 0.035)],
  ],
  pose: { at: [-0.1, 0, 0] },
  extras: place({ at: [0.5, 0, 0.35], yaw: 24 }, faded(0xb03426, 6).box("0 0.5", "0.5 1.4 0.04"), seven),
  lamps: [lamp("-0.1 0.36 -0.05", GOLD, 0.05, { size: 0.03, haze: 0.06 })],
  view: { at: "0 0.48 -1.35", aim: "0 0.22" },
});
