import { ACCENT, cloth, glint, iron, lamp, leather, recipe, rock, sparks, steel, wood } from "../../../recipe";

/** A blade on the wheel, and a fan of sparks. */
export default recipe({
  stage: "plain",
  accent: ACCENT.scavenger,
  props: [
    cloth(0xc8b8a0).disc("0 0.95", 0.66, 0.26),
    rock.ring("0 0.95 -0.12", 0.45, 0.015),
    iron.disc("0 0.95", 0.13, 0.5),
    iron.rod("0 0.95 -0.35, -0.35 0.7 -0.35, -0.35 0.7 -0.7", 0.04),
    [-0.22, 0.22].map((z) => wood.rod(`-0.55 0 ${z}, 0 0.95 ${z}, 0.55 0 ${z}`, 0.065)),
    wood.box("0 0.28 -0.24", "1 0.1 0.08"),
    steel.slab("0.35 1.56, -0.45 1.72, -0.42 1.9, 0.1 1.76", 0.03),
    leather.rod("-0.45 1.83, -0.85 1.92", 0.06),
  ],
  pose: { yaw: 20 },
  extras: [sparks("0.25 1.58 -0.1", 1.5, 0xffb040, -42, 8, 30), glint("0.25 1.58 -0.2", 0.22)],
  lamps: [lamp("0.6 1.5 -0.5", 0xffb060, 0.6)],
  view: { zoom: 1.05 },
});
