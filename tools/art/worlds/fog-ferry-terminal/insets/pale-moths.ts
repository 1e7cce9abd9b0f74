import { neon, type Parts, type Pose, place, rgb, type Scene, soot, stuff } from "../../../recipe";
import { BEAM, LAMP } from "../palette";
import { pierCloseUp } from "../props/stages";
import { brass, rusted } from "../props/surfaces";

const wing = stuff((p, n) => ({ ...rusted(0xf4f0d8, 3)(p, n), glow: rgb(BEAM, 0.05) }));

const moth = (pose: Pose): Parts =>
  place(
    pose,
    soot.ball("0 0 -0.05", "0.11 0.42 0.11"),
    [18, 162].map((yaw) =>
      place(
        { yaw },
        wing.slab("0.05 0.15, 0.5 0.55, 1 0.65, 0.95 0.2, 0.6 -0.05, 0.7 -0.4, 0.35 -0.6, 0.05 -0.2", 0.03, 0.01),
        soot.disc("0.62 0.3", 0.14, 0.12, 0.05),
        wing.curve("0.03 0.35, 0.1 0.65, 0.28 0.8", 0.025),
      ),
    ),
  );

/** They smother a bare bulb. */
export default (): Scene =>
  pierCloseUp(
    [
      soot.rod("0.08 0.55 0.1, 0.08 1 0.1", 0.006),
      stuff(brass).lathe("0.03 0.49, 0.03 0.56, 0.01 0.58", "0.08 0 0.1"),
      neon(LAMP, 2.4).blob([["0.08 0.41 0.1, 0.08 0.48 0.1", 0.065, 0.02]]),
      moth({ at: [-0.1, 0.27, -0.12], roll: -32, size: 0.2 }),
      moth({ at: [0.27, 0.3, 0], roll: 50, size: 0.11 }),
      moth({ at: [-0.2, 0.53, 0.1], roll: -105, size: 0.085 }),
      moth({ at: [0.33, 0.55, 0.2], roll: 120, size: 0.07 }),
    ],
    [
      { at: [0.08, 0.4, -0.02], color: rgb(LAMP, 0.04), size: 0.04, haze: 0.08 },
      { at: [0.4, 0.6, -0.7], color: rgb(BEAM, 0.4), size: 0.1 },
    ],
    { at: [0.05, 0.3, -1.4], aim: [0.03, 0.36, 0] },
  );
