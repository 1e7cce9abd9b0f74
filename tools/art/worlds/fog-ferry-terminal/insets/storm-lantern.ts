import { ball, chain, type Material, mirror, paint, place, ramp, rgb, route, type Scene } from "../../../engine";
import { lathe } from "../../../props/forms";
import { iron } from "../../../props/materials";
import { BEAM, LAMP } from "../palette";
import { ropeCoil } from "../props/rope";
import { pierCloseUp } from "../props/stages";
import { rusted } from "../props/surfaces";

/** A hurricane lantern makes a room for itself in the fog. */
export function stormLantern(): Scene {
  const globe: Material = ([x, y]) => ({
    color: [0, 0, 0],
    glow: ramp([rgb(BEAM, 14), rgb(LAMP, 2.6), rgb(0xff8a20, 0.7)], Math.hypot(x * 1.5, (y - 0.21) * 0.8) / 0.11),
  });
  const lantern = place(
    { yaw: 14 },
    paint(
      rusted(0xc8321e),
      lathe("0 0, 0.125 0, 0.125 0.06, 0.06 0.1, 0.06 0.13, 0 0.13"),
      lathe("0 0.32, 0.075 0.32, 0.05 0.35, 0.045 0.4, 0.075 0.405, 0.03 0.44, 0 0.44"),
      ...chain(route("0.11 0.05 0, 0.145 0.12 0, 0.14 0.31 0, 0.11 0.37 0, 0.04 0.38 0"), 0.013).map(mirror),
    ),
    paint(globe, ball([0, 0.22, 0], [0.09, 0.115, 0.09])),
    paint(
      iron,
      ...chain(route("0.135 0.33 0, 0.15 0.44 0.03, 0.09 0.52 0.06, 0 0.54 0.07"), 0.005).map(mirror),
      ...chain(route("-0.085 0.14 -0.02, 0 0.22 -0.1, 0.08 0.3 -0.02"), 0.004).map(mirror),
      ...chain(route("0 0.22 -0.1, 0.085 0.14 -0.02"), 0.004).map(mirror),
    ),
  );
  return pierCloseUp(
    [lantern, place({ at: [0.42, 0, 0.2] }, ropeCoil(0.15))],
    [
      { at: [0, 0.22, 0], color: rgb(LAMP, 0.3), size: 0.06, haze: 0.022 },
      { at: [0.25, 0.4, -0.45], color: rgb(LAMP, 0.16), size: 0.08 },
    ],
    { at: [0.1, 0.3, -1.35], roll: -3 },
  );
}
