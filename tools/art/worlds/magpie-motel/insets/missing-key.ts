import { numeral } from "../../../props/numeral";
import { add, neon, type Parts, place, plain, row, times, wheel } from "../../../recipe";
import { doorKey } from "../props/loot";
import { feather } from "../props/magpie";
import { chrome, faded, wood } from "../props/materials";
import { lobby } from "../props/stage";

const key = (hex: number): Parts => [
  place({ at: [0, 0.4, -0.03], roll: 9, size: 0.28 }, doorKey()),
  place(
    { at: [-0.02, 0.37, -0.005], roll: -24 },
    faded(hex).slab("0 0, 0.05 -0.08, 0 -0.2, -0.05 -0.08", 0.006, 0.012),
  ),
];
const ghost = [
  times(10, (i) => add([0, 0.33, 0], wheel(i * 0.628, 0.055))),
  row("0 0.255", "0 -0.026", 7),
  "0.025 0.099, 0.05 0.099, 0.025 0.151, 0.05 0.151",
].map((dots) => neon(0xff6a48, 3).ball(dots, 0.008));
const hook = chrome.rod("0 0.4 0.02, 0 0.39 -0.04, 0 0.42 -0.055", 0.008);
const number = (digit: number): Parts => place({ at: [0, 0.485, 0.01], size: 0.075 }, numeral(digit, plain(0xf4e8cc)));

/** Three hooks on the key board. The middle one has only its outline left, and a feather. */
export default lobby({
  props: [
    wood.box("0 0.3 0.04", "1.06 0.56 0.04", 0.012),
    [key(0x2ab8a8), ghost, key(0xe03a24)].map((hung, i) =>
      place({ at: [(i - 1) * 0.32, 0, 0] }, number(i + 6), hook, hung),
    ),
    place({ at: [0.07, 0.05, -0.12], roll: 58, size: 0.22 }, feather()),
  ],
  pose: { at: [0, 0.06, 0], yaw: 14 },
  view: { at: "0 0.36 -1.3", aim: "0 0.35", roll: -3 },
});
