import { box, cutout, gunmetal, hash, lamp, type Parts, place, plain, roughen, times } from "../../../recipe";
import { LAMP } from "../palette";
import { perched } from "../props/magpie";
import { chrome, faded } from "../props/materials";
import { walkway } from "../props/stage";

const LINEN = 0xf4ece0;
const towels = (x: number, y: number, count: number, hex: number): Parts =>
  times(count, (i) =>
    faded(hex, 30, 0).box([[x + (hash(i, count) - 0.5) * 0.04, y + 0.04 + i * 0.075, 0]], "0.36 0.075 0.36", 0.034),
  );
const duster = roughen(cutout("0 0, 0.14 -0.3, 0.04 -0.4, -0.07 -0.32", 0.02, 0.01), 0.03, "30 4 9");
const maid = [
  perched(),
  times(5, (i) => plain(0xffffff).ball([[0.14 + i * 0.022, 0.63 + Math.sin(i * 0.8) * 0.018, -0.01]], 0.022)),
  place({ at: [0.36, 0.54, 0], roll: 12 }, faded(LINEN, 30).shape(duster)),
];

/** A magpie in a frilled cap rides the linen trolley. */
export default walkway({
  props: [
    chrome.box("0 0.16, 0 0.48, 0 0.8", "0.9 0.03 0.46", 0.012),
    [-0.44, 0.44].map((x) => [-0.22, 0.22].map((z) => chrome.rod(`${x} 0.1 ${z}, ${x} 0.86 ${z}`, 0.014))),
    chrome.rod("-0.44 0.86 -0.22, -0.6 0.98 -0.22, -0.6 0.98 0.22", 0.014),
    gunmetal.disc("-0.38 0.07 -0.2, 0.38 0.07 -0.2", 0.075, 0.05),
    [towels(-0.2, 0.49, 3, LINEN), towels(0.21, 0.49, 2, 0xf08878)],
    [towels(-0.2, 0.17, 2, 0x48b8b0), towels(0.21, 0.17, 3, LINEN)],
    towels(-0.12, 0.81, 1, LINEN),
    faded(0xe0b040, 9).shape(roughen(box("0.62 0.52", "0.3 0.6 0.4", 0.1), 0.04, "16 4 16")),
    place({ at: [0, 0.88, -0.05], size: 0.95 }, maid),
  ],
  pose: { at: [-0.25, 0, -0.8], yaw: 12 },
  lamps: [lamp("0.3 1.5 -2.2", LAMP, 0.7)],
  view: { aim: "-0.2 1.08 -0.8" },
});
