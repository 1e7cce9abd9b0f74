import { neon, place, stuff, waves } from "../../../recipe";
import { ACID } from "../palette";
import { chrome, glass, splinters } from "../props/glass";
import { inFunfair } from "../props/stage";

const note = neon(ACID, 1.3);

/** One note, and a goblet bursts. */
export default inFunfair("tent", {
  props: [
    chrome.lathe("0.32 0, 0.3 0.03, 0.04 0.1, 0.035 0.62, 0.2 0.74", "0.55 0"),
    place(
      { at: [0.55, 0, 0] },
      stuff(glass(undefined, 2.6)).slab(
        "0 0.66, 0.28 0.8, 0.39 1.1, 0.36 1.5, 0.2 1.2, 0.1 1.38, -0.04 1.08, -0.18 1.3, -0.25 1.15, -0.37 1.42, -0.39 1.1, -0.28 0.8",
        0.1,
      ),
    ),
    note.ball("-0.85 0.6", "0.22 0.16 0.08"),
    note.rod("-0.66 0.62, -0.66 1.45", 0.03),
    note.curve("-0.66 1.45, -0.6 1.25, -0.36 1.15, -0.42 0.92", 0.055, 0.015),
  ],
  extras: [waves("-0.55 0.95", 0.7, 0, 0xffffff), splinters(16, "0.85 1.5", "0.5 0.25 0.2", 0.28)],
});
