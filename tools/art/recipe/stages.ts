import {
  box,
  clouds,
  cracks,
  hash,
  type Material,
  type Parts,
  paint,
  place,
  random,
  rgb,
  smooth,
  stripe,
  times,
} from "../engine";
import { cloth, soot } from "./materials";

export const ground = (material: Material): Parts => paint(material, box([0, -0.5, 0], [200, 1, 200]));

export const ash: Material = ([x, , z]) => ({
  color: rgb(0x555a63, 0.4 + clouds(x * 3, z * 3)),
  gloss: 0.6 * smooth(0.55, 0.42, clouds(x, z * 2)),
});

export const boards: Material = ([x, , z]) => ({
  color: rgb(0x6a5040, smooth(0, 0.025, stripe(z + 0.3, 0.62)) * (0.1 + clouds(x * 1.2, z * 16))),
  gloss: 0.3,
});

export const bricks: Material = ([x, y]) => {
  const row = Math.floor(y / 0.24),
    along = x + (row % 2) * 0.28;
  const joint = smooth(0.004, 0.025, Math.min(stripe(y, 0.24), stripe(along, 0.56)));
  return {
    color: rgb(0x77747a, (0.25 + joint * (0.4 + 0.5 * hash(Math.floor(along / 0.56), row))) * clouds(x * 3, y * 3)),
  };
};

export const tarmac: Material = ([x, , z]) => {
  const line = Math.abs(z + 0.75 - x * 0.12) < 0.05 && stripe(x, 1.3) < 0.4;
  return {
    color: rgb(line ? 0xd0d0c0 : 0x484c56, (0.3 + clouds(x * 7, z * 7)) * smooth(0, 0.04, cracks(x * 0.9, z * 0.9))),
    gloss: 0.75 * smooth(0.56, 0.46, clouds(x * 0.8, z * 1.5)),
  };
};

function field(): Parts {
  const next = random(3),
    turf = cloth(0x3c5234);
  return [
    ground(turf),
    turf.ball("-7 -0.6 17, 8 -1 21", "9 2.1 3"),
    times(46, () =>
      place(
        { at: [next(-3.2, 3.2), 0, next(-1.2, 3)], size: next(0.08, 0.2) },
        times(3, (i) =>
          turf.rod(
            [
              [i * 0.1, 0, 0],
              [(i - 1) * 0.45, next(0.6, 1.2), 0],
            ],
            0.07,
            0.01,
          ),
        ),
      ),
    ),
  ];
}

function road(): Parts {
  const pole = [soot.rod("0 0, 0 3.2", 0.05), soot.box("0 2.9, 0 2.55", "0.9 0.07 0.07")];
  return [ground(tarmac), times(4, (i) => place({ at: [-4.6 + i * 0.2, 0, 9 + i * 5.5] }, pole))];
}

/** What lies under and behind a subject about 2 m across. The ground is at Y = 0. */
export const STAGES = {
  plain: (): Parts => ground(ash),
  bench: (): Parts => place({ yaw: 14 }, paint(boards, box([0, -0.1, -1], [14, 0.2, 4.6]))),
  wall: (): Parts => [ground(ash), place({ at: [0, 0, 2], yaw: -14 }, paint(bricks, box([0, 4, 0], [16, 8, 0.2])))],
  road,
  field,
  air: (): Parts => [],
};
