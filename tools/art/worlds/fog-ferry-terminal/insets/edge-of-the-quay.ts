import { lamp, place, stripe, times, type Vec } from "../../../recipe";
import { BEAM } from "../palette";
import { bollard, lampPost, lifebelt } from "../props/harbour";
import { fogBanks, outdoors } from "../props/stage";
import { rusted, sea, stone } from "../props/surfaces";

const warning = rusted(0x151a18, 5).where(([x, y, z]) => stripe(z + x + y, 0.6) < 0.15, rusted(0xf0bc28, 5));
const post = lampPost([-1.3, 0, 1.4], 9);
const parted = times(15, (i) => {
  const at: Vec = [Math.min(0.08, -0.5 + i * 0.11), 0.4 - Math.max(i * 0.06, i * 0.12 - 0.32), -0.05];
  const link = place({ yaw: i * 90 + 20 }, rusted(0x9a6a40).disc("0 0", 0.08, 0.03, 0.048));
  return place({ at, roll: i < 6 ? 60 : 0 }, link);
});

/** The stones stop, the chain has parted, and the water is a long way down. */
export default outdoors({
  props: [
    stone.where(([x, y]) => x > -0.34 && y > -0.22, warning).box("-5 -2 10", "10 4 22", 0.03),
    parted,
    [0, 3.5, 7].map((z) => place({ at: [-0.68, 0, z] }, bollard())),
  ],
  extras: [sea(-1.7), post.parts, place({ at: [0.75, -1.58, 2.6], pitch: 74, size: 1.25 }, lifebelt())],
  lamps: [{ ...post.light, haze: 0.002 }, lamp("1.5 1.5 -1.5", BEAM, 6, { size: 0.2 })],
  fog: { depth: 15, color: ([x, y, z]) => fogBanks(1.5)([-x - 0.6, y + 0.2, z]) },
  view: { at: "1.9 1.3 -4.2", aim: "0.05 -0.05", fov: 28, roll: 4 },
});
