import { place, random, spots, times, type Vec } from "../../../recipe";
import { doorKey, glint } from "../props/loot";
import { flying } from "../props/magpie";
import { forecourt, sunset } from "../props/stage";

const next = random(11);
const near = spots("-0.55 1.12 0.5, -0.62 0.8 0.7, 0.72 1.16 0.8").map((at) =>
  place({ at, roll: next(0, 45), pitch: next(-30, 30), size: 0.4 }, flying(next(10, 40))),
);
const far = times(20, () => {
  const at: Vec = [next(-2.6, 2.6), next(1.5, 2.9), next(3, 5)];
  return place({ at, roll: next(-10, 60), pitch: next(-50, 50), size: 0.34 }, flying(next(0, 50)));
});

/** A flock against the sunset. The nearest bird has a key. */
export default forecourt({
  props: [flying(), place({ at: [0.39, 0, 0], size: 0.26, roll: -30 }, doorKey())],
  pose: { at: [0.04, 0.9, 0], roll: 18, pitch: 12, size: 0.56 },
  extras: [near, far, glint("0.29 0.9 -0.08", 0.04)],
  sky: sunset(0.62),
  view: { at: "0 0.6 -1.5", aim: "0 0.9", blur: 0.002 },
});
