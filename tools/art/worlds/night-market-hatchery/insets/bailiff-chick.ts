import { drum } from "../../../props/forms";
import { ball, blend, lamp, place, plain, roughen, stripe } from "../../../recipe";
import { LANTERN } from "../palette";
import { broken, shell } from "../props/egg";
import { lacquer, used } from "../props/materials";
import { onCounter } from "../props/stage";

const down = used(0xf6c838, 60);
const hat = [
  used(0x20242a).shape(drum(0.115, 0, 0.008), ball("0 0.025", 0.075)),
  plain(LANTERN).shape(drum(0.078, 0.008, 0.028)),
];
const writ = plain(0xeadcb8)
  .where(([x, y]) => stripe(y, 0.022) < 0.003 && Math.abs(x) < 0.045 && y > -0.03, plain(0x30281e))
  .where(([x, y]) => Math.hypot(x - 0.02, y + 0.06) < 0.022, plain(LANTERN));

/** Just hatched, in a bowler hat, and already serving a writ. */
export default onCounter({
  props: [
    down.shape(roughen(blend(0.05, ball("0 0.16", 0.115), ball("0 0.29 -0.02", 0.092)), 0.018, "70 50 70")),
    down.rod("-0.1 0.2, -0.18 0.16 -0.04; 0.1 0.2, 0.18 0.24 -0.04", 0.04, 0.018),
    plain(0xff6a14).rod("0 0.28 -0.1, 0 0.262 -0.165", 0.024, 0.002),
    lacquer.ball("-0.042 0.305 -0.098, 0.042 0.305 -0.098", 0.013),
    lacquer.rod("-0.016 0.316 -0.113, -0.068 0.338 -0.085; 0.016 0.316 -0.113, 0.068 0.338 -0.085", 0.006),
    place({ at: [0, 0.355, -0.015], roll: 8 }, hat),
    place({ size: 0.37 }, shell().shape(broken(0.3))),
  ],
  pose: { at: [-0.04, 0, 0], yaw: -22 },
  extras: [
    place({ at: [0.2, 0.25, -0.01], roll: -12 }, writ.box("0 0", "0.13 0.2 0.003", 0)),
    place({ at: [-0.12, 0.1, 0.04], size: 0.3, roll: 100 }, shell().shape(broken(0.55, -1))),
  ],
  lamps: [lamp("0.35 0.4 -0.6", 0xffc890, 0.42)],
  view: { at: "0.08 0.3 -1.3", aim: "0 0.24" },
});
