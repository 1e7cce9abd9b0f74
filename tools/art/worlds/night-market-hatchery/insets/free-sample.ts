import { lathe } from "../../../props/forms";
import { lamp, type Parts, place, plain, vivid } from "../../../recipe";
import { AMBER, JADE, LANTERN } from "../palette";
import { egg, shell, splitting } from "../props/egg";
import { straw } from "../props/materials";
import { onCounter } from "../props/stage";

const sample = (hex: number): Parts => [
  egg(shell(), { size: 0.17 }),
  straw.rod("0 0.1, 0 0.32", 0.004),
  vivid(hex, 0.25).slab("0 0.32, 0.11 0.285, 0 0.245", 0.003, 0),
];
const hatching = egg(splitting(shell(), AMBER, 5), { at: [0, -0.002, 0], size: 0.175 });
const dish = lathe("-0.05 0, 0.14 0, 0.12 0.04, 0.33 0.06, 0.37 0.09, 0.32 0.075, -0.05 0.07", 0.004);

/** Three eggs on a dish, each with a flag. One has begun to split. */
export default onCounter({
  props: [
    plain(0xa81c10, 0.4).shape(dish),
    place({ at: [-0.2, 0.07, 0], roll: 12 }, sample(AMBER)),
    place({ at: [0, 0.07, 0.04] }, sample(LANTERN)),
    place({ at: [0.19, 0.07, -0.06], roll: -14 }, sample(JADE), hatching),
  ],
  lamps: [lamp("-0.3 0.6 -0.6", 0xffc890, 0.45)],
  view: { at: "0.08 0.42 -1.3", aim: "0 0.21" },
});
