import { lamp, place } from "../../../recipe";
import { LAMP } from "../palette";
import { suitcase } from "../props/loot";
import { perched } from "../props/magpie";
import { faded, gold } from "../props/materials";
import { lobby } from "../props/stage";

const hat = place({ pitch: 90 }, faded(0xf03020).disc("0 0", 0.058, 0.07), gold.disc("0 0 0.022", 0.061, 0.016));

/** A magpie in a pillbox hat has taken your case. */
export default lobby({
  props: [
    perched(),
    place({ at: [0.175, 0.645, 0], roll: 14 }, hat, gold.ball("0 0.04", 0.012)),
    gold.rod("0.165 0.61 -0.055, 0.17 0.55 -0.071, 0.2 0.49 -0.058", 0.004),
    gold.ball("0.205 0.44 -0.04, 0.2 0.39 -0.045, 0.19 0.34 -0.05", 0.012),
    place({ at: [0.39, 0.29, -0.01], roll: 8, size: 0.52 }, suitcase(0xd0782c)),
  ],
  pose: { at: [-0.17, -0.1, 0], yaw: 6 },
  lamps: [lamp("0.05 0.45 0.9", LAMP, 0.9, { haze: 0.01 })],
  view: { at: "0 0.36 -1.4", aim: "-0.05 0.38" },
});
