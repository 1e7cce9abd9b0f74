import { place } from "../../../recipe";
import { crownCap, glint } from "../props/loot";
import { forecourt } from "../props/stage";

/** A crown cap on its edge catches the last of the sun. */
export default forecourt({
  props: [
    place({ at: [0, 0.215, 0], yaw: 26, pitch: 14, roll: -12, size: 0.44 }, crownCap(0xe0301e)),
    place({ at: [-0.42, 0.05, 0.15], pitch: 62, size: 0.2 }, crownCap(0x1fa898)),
    place({ at: [0.42, 0.05, 0.1], pitch: 58, yaw: 30, size: 0.2 }, crownCap(0xe0a020)),
    glint("0.15 0.36 -0.16", 0.075),
  ],
  view: { at: "0 0.24 -1.35", aim: "0 0.22" },
});
