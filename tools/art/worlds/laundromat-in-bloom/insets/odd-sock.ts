import { blend, box, cutout, lamp, place, plain, roughen, type Vec } from "../../../recipe";
import { ACID, MAGENTA } from "../palette";
import { brackets, clump, gleam } from "../props/fungus";
import { chrome, cloth, moldy } from "../props/materials";
import { closeUp } from "../props/stage";

const isPatch = ([x, y]: Vec): boolean => x < -0.15 || Math.hypot(x - 0.08, y - 0.17) < 0.075 || y > 0.44;
const wool = moldy(cloth(0xeee6d2, 0x2a5fa8, 0.06).where(isPatch, cloth(0xe8702c)), 0.3, 9);
const foot = cutout("-0.03 0.28, 0.05 0.28, 0.05 0.19, -0.17 0.115, -0.2 0.135, -0.185 0.17, -0.05 0.23", 0.004, 0.032);
const peg = [plain(0xd8a868).box("0 0", "0.024 0.11 0.024", 0.005), chrome.box("0 0.005", "0.03 0.01 0.03", 0)];

/** One striped sock on the line, beside an empty peg. */
export default closeUp({
  props: [
    wool.shape(roughen(blend(0.04, box("0.01 0.36", "0.135 0.27 0.05", 0.024), foot), 0.012, "14 30 14")),
    plain(0xd8e0d8).rod("-1 0.55, 0 0.5, 0.3 0.505, 1 0.56", 0.004),
    [0.01, 0.3].map((x) => place({ at: [x, 0.5, -0.03], roll: x * 20 }, peg)),
    place({ at: [-0.14, 0.2, -0.02], roll: 22 }, clump([0, 0, 0], 0.15, MAGENTA, 5)),
    brackets([0.08, 0.25, -0.01], 0.045, ACID, 3),
  ],
  lamps: [lamp("0.6 0.6 -0.6", 0xfff0d8, 0.6), gleam("-0.22 0.28 -0.1", MAGENTA, 0.012, 0.1)],
  view: { at: "0.1 0.33 -1.2", aim: "0.02 0.32", roll: -4 },
});
