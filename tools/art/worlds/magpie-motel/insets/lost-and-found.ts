import { ball, box, carve, chain, limb, matte, paint, place, rgb, route, type Scene } from "../../../engine";
import { iron } from "../../../props/materials";
import { GOLD } from "../palette";
import { doorKey, glint, links } from "../props/loot";
import { faded, gold } from "../props/materials";
import { lobby } from "../props/stage";

export function lostAndFound(): Scene {
  const card = faded(0xc08c50, 8, 0);
  const fur = faded(0xb8742c, 60, 0);
  const query = route("-0.04 0.165 0, -0.025 0.195 0, 0.015 0.2 0, 0.042 0.175 0, 0.035 0.14 0, 0 0.115 0, 0 0.09 0");
  return lobby(
    place(
      { yaw: 18 },
      paint(card, carve(box([0, 0.125, 0], [0.56, 0.25, 0.32]), box([0, 0.2, 0], [0.54, 0.3, 0.3]))),
      [-1, 1].map((side) =>
        place(
          { at: [side * 0.28, 0.25, 0], roll: side * 22 },
          paint(card, box([side * 0.075, 0, 0], [0.15, 0.008, 0.32], 0.003)),
        ),
      ),
      place({ at: [0, 0, -0.162] }, paint(matte(rgb(0x701410)), ...chain(query, 0.012), ball([0, 0.048, 0], 0.016))),
      place(
        { at: [-0.12, 0.35, -0.04], roll: 12 },
        paint(
          fur,
          ball([0, 0, 0], 0.075),
          ball([-0.06, 0.065, 0], 0.03),
          ball([0.06, 0.065, 0], 0.03),
          ball([0, -0.13, 0], 0.085),
          limb([-0.06, -0.08, -0.03], [-0.1, -0.085, -0.13], 0.028),
        ),
        paint(matte(rgb(0xf0d8a8)), ball([0, -0.02, -0.06], 0.032)),
        paint(
          iron,
          ball([0, -0.01, -0.09], 0.011),
          ball([-0.03, 0.02, -0.066], 0.009),
          ball([0.03, 0.02, -0.066], 0.009),
        ),
      ),
      place(
        { at: [0.12, 0.15, 0.04], roll: -24 },
        paint(faded(0xe03a24), limb([0, 0, 0], [0, 0.22, 0], 0.03, 0.045)),
        paint(
          gold,
          ...chain(route("0 0.22 0, 0 0.36 0, 0.02 0.39 0, 0.055 0.39 0, 0.075 0.36 0, 0.075 0.33 0"), 0.011),
        ),
      ),
      place({ at: [0.05, 0.23, -0.02], roll: 176, size: 0.22 }, doorKey()),
      links([0.12, 0.255, -0.17], [0.26, 0.255, -0.17], 0.09, 0.013),
      glint([0.07, 0.44, -0.1], 0.045),
    ),
    { at: [0, 0.46, -1.45] },
    [{ at: [0.04, 0.27, -0.08], color: rgb(GOLD, 0.03), size: 0.02, haze: 0.08 }],
  );
}
