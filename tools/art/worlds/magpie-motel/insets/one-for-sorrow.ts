import { neon, place } from "../../../recipe";
import { glint, ring } from "../props/loot";
import { perched } from "../props/magpie";
import { faded } from "../props/materials";
import { forecourt } from "../props/stage";

/** A lone magpie on a rail, with a ring in its beak and the sun behind it. */
export default forecourt({
  props: [perched(), place({ at: [0.35, 0.485, 0], size: 0.12 }, ring())],
  pose: { at: [0.1, 0.5, 0], yaw: 8, size: 0.88 },
  extras: [
    faded(0xb8b0a0).rod("-2 0.485 0.2, 2 0.485 -0.2", 0.018),
    faded(0xb8b0a0).rod("-0.55 0 0.055, -0.55 0.48 0.055", 0.016),
    glint("0.46 0.93 -0.1", 0.05),
    neon(0xffa050, 1.9).ball("33 36 190", 27),
  ],
  view: { at: "0 0.6 -1.7", aim: "0.02 0.83" },
});
