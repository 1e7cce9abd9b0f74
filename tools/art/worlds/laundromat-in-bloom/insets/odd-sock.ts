import {
  blend,
  box,
  chain,
  cutout,
  type Material,
  matte,
  type Parts,
  paint,
  place,
  profile,
  rgb,
  roughen,
  route,
  type Scene,
} from "../../../engine";
import { ACID, MAGENTA } from "../palette";
import { brackets, clump, gleam } from "../props/fungus";
import { chrome, cloth, moldy } from "../props/materials";
import { closeUp } from "../props/stage";

/** One striped sock on the line, beside an empty peg. */
export function oddSock(): Scene {
  const wool: Material = (p, n) => {
    const isPatch = p[0] < -0.15 || Math.hypot(p[0] - 0.08, p[1] - 0.17) < 0.075 || p[1] > 0.44;
    return (isPatch ? cloth(0xe8702c) : cloth(0xeee6d2, 0x2a5fa8, 0.06))(p, n);
  };
  const leg = blend(
    0.04,
    box([0.01, 0.36, 0], [0.135, 0.27, 0.05], 0.024),
    cutout(profile("-0.03 0.28, 0.05 0.28, 0.05 0.19, -0.17 0.115, -0.2 0.135, -0.185 0.17, -0.05 0.23"), 0.004, 0.032),
  );
  const peg = (x: number): Parts =>
    place(
      { at: [x, 0.5, -0.03], roll: x * 20 },
      paint(matte(rgb(0xd8a868)), box([0, 0, 0], [0.024, 0.11, 0.024], 0.005)),
      paint(chrome, box([0, 0.005, 0], [0.03, 0.01, 0.03])),
    );
  return closeUp(
    [
      paint(moldy(wool, 0.3, 9), roughen(leg, 0.012, [14, 30, 14])),
      paint(matte(rgb(0xd8e0d8)), ...chain(route("-1 0.55 0, 0 0.5 0, 0.3 0.505 0, 1 0.56 0"), 0.004)),
      peg(0.01),
      peg(0.3),
      place({ at: [-0.14, 0.2, -0.02], roll: 22 }, clump([0, 0, 0], 0.15, MAGENTA, 5)),
      brackets([0.08, 0.25, -0.01], 0.045, ACID, 3),
    ],
    [{ at: [0.6, 0.6, -0.6], color: rgb(0xfff0d8, 0.6), size: 0.1 }, gleam([-0.22, 0.28, -0.1], MAGENTA, 0.012, 0.1)],
    { at: [0.1, 0.33, -1.2], aim: [0.02, 0.32, 0], roll: -4 },
  );
}
