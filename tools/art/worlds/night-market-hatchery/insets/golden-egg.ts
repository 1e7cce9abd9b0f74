import { glint, lamp, metal, type Parts, place, times } from "../../../recipe";
import { AMBER, YOLK } from "../palette";
import { egg } from "../props/egg";
import { cinnabar } from "../props/materials";
import { onCounter } from "../props/stage";

const gold = metal(0xffc030, 0xb06a10);
const pan = (drop: number): Parts => [
  gold.lathe("0.04 0, 0.1 0.015, 0.125 0.04", [0, -drop, 0]),
  [-0.12, 0.12].map((x) => gold.rod(`0 0, ${x} ${0.04 - drop}`, 0.003)),
];
const coins = times(5, (i) => gold.lathe("0.045 0, 0.045 0.012", [(i % 2) * 0.01, i * 0.016 - 0.215, 0]));

/** On the scales, it already outweighs its price. */
export default onCounter({
  props: [
    cinnabar.lathe("0.09 0, 0.08 0.02, 0.018 0.04, 0.012 0.44", "0.04 0"),
    gold.rod("-0.17 0.39, 0.25 0.49", 0.01),
    gold.ball("0.04 0.44", 0.024),
    place({ at: [-0.17, 0.39, -0.02] }, pan(0.35), egg(gold, { at: [0, -0.33, -0.04], size: 0.29 })),
    place({ at: [0.25, 0.49, 0] }, pan(0.25), coins),
    glint("-0.21 0.27 -0.16", 0.06),
  ],
  lamps: [lamp("-0.3 0.5 -0.6", YOLK, 0.6), lamp("-0.17 0.2 0.2", AMBER, 0.04, { haze: 0.1 })],
  view: { at: "0.08 0.3 -1.4", aim: "0.03 0.255" },
});
