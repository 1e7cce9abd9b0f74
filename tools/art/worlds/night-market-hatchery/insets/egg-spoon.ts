import { lamp, sparks } from "../../../recipe";
import { AMBER, YOLK } from "../palette";
import { egg, shell, splitting } from "../props/egg";
import { cinnabar, used } from "../props/materials";
import { onCounter } from "../props/stage";

const china = used(0xe8f4ff, 5, 0.3);

/** A spoon comes down on an egg in its cup. */
export default onCounter({
  props: [china.ball("0 0", "0.33 0.08 0.25"), china.curve("0.25 0.02, 0.5 0.14, 1.25 0.2", 0.045, 0.08)],
  pose: { at: [0.02, 0.37, -0.08], roll: -30, pitch: -60, size: 0.3 },
  extras: [
    cinnabar.lathe("0.085 0, 0.08 0.015, 0.025 0.04, 0.03 0.06, 0.09 0.11, 0.105 0.17", "-0.08 0"),
    egg(splitting(shell(), YOLK, 2), { at: [-0.08, 0.09, 0], size: 0.26 }),
    sparks("-0.07 0.35 -0.05", 0.17, AMBER, 70, 210, 16),
  ],
  lamps: [lamp("0.3 0.55 -0.55", 0xffc890, 0.55)],
  view: { at: "0.08 0.34 -1.3", aim: "0.04 0.24" },
});
