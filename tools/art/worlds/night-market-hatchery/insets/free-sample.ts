import { cutout, limb, matte, type Parts, paint, place, profile, rgb, type Scene } from "../../../engine";
import { lathe } from "../../../props/forms";
import { AMBER, JADE, LANTERN } from "../palette";
import { EGG, shell, splitting } from "../props/egg";
import { straw } from "../props/materials";
import { lamp, onCounter } from "../props/stage";

export function freeSample(): Scene {
  const sample = (hex: number): Parts => [
    place({ size: 0.17 }, paint(shell(), EGG)),
    paint(straw, limb([0, 0.1, 0], [0, 0.32, 0], 0.004)),
    paint(() => ({ color: rgb(hex), glow: rgb(hex, 0.25) }), cutout(profile("0 0.32, 0.11 0.285, 0 0.245"), 0.003)),
  ];
  return onCounter(
    [
      paint(
        matte(rgb(0xa81c10), 0.4),
        lathe("-0.05 0, 0.14 0, 0.12 0.04, 0.33 0.06, 0.37 0.09, 0.32 0.075, -0.05 0.07", 0.004),
      ),
      place({ at: [-0.2, 0.07, 0], roll: 12 }, sample(AMBER)),
      place({ at: [0, 0.07, 0.04] }, sample(LANTERN)),
      place(
        { at: [0.19, 0.07, -0.06], roll: -14 },
        sample(JADE),
        place({ at: [0, -0.002, 0], size: 0.175 }, paint(splitting(shell(), AMBER, 5), EGG)),
      ),
    ],
    [lamp([-0.3, 0.6, -0.6], 0xffc890, 0.45)],
    { at: [0.08, 0.42, -1.3], aim: [0, 0.21, 0] },
  );
}
