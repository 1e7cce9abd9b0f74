import { ACCENT, brass, glint, iron, neon, place, recipe, rock, steel, times } from "../../../recipe";

/** A fan of thin blades, one of them in a crack of light. */
export default recipe({
  stage: "air",
  accent: ACCENT.locksmith,
  props: [
    times(6, (i) =>
      place(
        { at: [0, 0, i * 0.025], roll: 8 + i * 21 },
        (i ? steel : brass).slab("0 -0.06, 1.3 -0.05, 1.42 0, 1.3 0.05, 0 0.06", 0.004, 0.03),
      ),
    ),
    place({ roll: 200 }, iron.box("0.36 0 -0.05", "1.05 0.28 0.1", 0.05)),
    brass.disc("0 0 -0.12", 0.11, 0.08),
  ],
  extras: [
    rock.slab("1.45 -1.4, 1.6 -0.3, 1.4 0.1, 1.9 0.16, 2.1 0, 3 0.2, 3 -1.4", 0.3, 0.02, 0.2),
    rock.slab("1.42 0.32, 1.6 0.9, 1.5 2, 3 2, 3 0.3, 2.1 0.12, 1.9 0.3", 0.3, 0.02, 0.2),
    neon(ACCENT.locksmith, 4).box("2.3 0.16 0.3", "1.6 0.4 0.02"),
    glint("1.42 0.2 -0.1", 0.25),
  ],
});
