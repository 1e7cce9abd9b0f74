import { neon, place, stripe, vivid } from "../../../recipe";
import { GOLD } from "../palette";
import { suitcase } from "../props/loot";
import { asphalt, faded } from "../props/materials";
import { powerLine } from "../props/motel";
import { forecourt, mesas } from "../props/stage";

const isLine = (x: number, z: number): boolean => (x < 0.045 && stripe(z, 1.4) < 0.45) || Math.abs(x - 1.35) < 0.04;
const road = asphalt
  .where(([x, , z]) => isLine(Math.abs(x - 0.38), z), vivid(GOLD, 0.3))
  .where(([x]) => Math.abs(x - 0.38) > 1.5, faded(0x8a5a3c, 2));

/** One small case on the centre line of an open road. */
export default forecourt({
  isBare: true,
  props: suitcase(0x2aa89c),
  pose: { at: [-0.16, 0, 0], yaw: -24 },
  extras: [
    road.box("0 -0.5 80", "400 1 170", 0),
    mesas(),
    neon(0xffd080, 4).ball("16 6 200", 11),
    place({ at: [14, 0, 36], yaw: -90, size: 0.7 }, powerLine(7)),
  ],
  view: { at: "0.1 0.42 -1.7", aim: "0.06 0.28", blur: 0.002 },
});
