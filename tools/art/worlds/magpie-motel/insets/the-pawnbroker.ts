import { ball, lamp, type Parts, place, times } from "../../../recipe";
import { LAMP } from "../palette";
import { coin, glint } from "../props/loot";
import { perched } from "../props/magpie";
import { faded, gold } from "../props/materials";
import { lobby } from "../props/stage";

const visor = faded(0x30e070).shape(ball("0.05 0", "0.12 0.012 0.085"), ball("-0.01 0", "0.086 0.026 0.07"));
const pile = (x: number, height: number): Parts =>
  times(height, (i) => place({ at: [x + (i % 2) * 0.008, 0.01 + i * 0.018, -0.1], pitch: 90, size: 0.12 }, coin()));

/** A bird in an eyeshade minds its coins under the three gold balls. */
export default lobby({
  props: [perched(), place({ at: [0.2, 0.6, 0], roll: -4 }, visor)],
  pose: { at: [0.27, -0.06, 0], yaw: 174, size: 0.9 },
  extras: [
    gold.curve("-0.9 0.6, -0.5 0.62, -0.27 0.58", 0.01),
    gold.rod("-0.37 0.46, -0.37 0.56, -0.27 0.58, -0.17 0.56, -0.17 0.46; -0.27 0.58, -0.27 0.35", 0.006),
    gold.ball("-0.37 0.44, -0.17 0.44, -0.27 0.32", 0.058),
    [pile(-0.06, 8), pile(-0.19, 5), pile(-0.32, 3)],
    glint("-0.3 0.35 -0.08", 0.05),
  ],
  lamps: [lamp("0.15 0.4 0.9", LAMP, 0.9, { haze: 0.01 })],
  view: { at: "0 0.34 -1.45", aim: "0 0.31" },
});
