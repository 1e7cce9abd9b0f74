import { cloth, hash, type Parts, steel, times, wood } from "../../../recipe";
import { omen } from "../omen";

const grass = cloth(0x98a050);

const blades = (count: number, width: number, z: number, height: number): Parts =>
  times(count, (i) => {
    const [x, tall, lean] = [(i / (count - 1) - 0.5) * width, height * (0.6 + hash(i, z) * 0.6), hash(i, 5) - 0.4];
    return grass.curve(
      `${x} 0 ${z}, ${x + lean * 0.15} ${tall * 0.7} ${z}, ${x + lean * 0.7} ${tall} ${z}`,
      0.035,
      0.004,
    );
  });

/** A scythe stands where the grass caught it. */
export default omen({
  stage: "field",
  props: [
    wood.rod("0.2 0, 0.7 1.75", 0.05),
    steel.slab(
      "0.72 1.76, 0.2 1.84, -0.35 1.72, -0.75 1.45, -0.98 1.05, -0.6 1.34, -0.2 1.48, 0.25 1.53, 0.66 1.5",
      0.04,
    ),
    grass.curve("0.6 0 -0.1, 0.2 0.5 -0.15, 0.6 0.7 -0.15, 0.3 0.95 -0.15, 0.7 1.15 -0.15, 0.45 1.4 -0.1", 0.04, 0.015),
  ],
  extras: [blades(26, 4, -0.4, 0.8), blades(30, 5, 0.6, 1.3)],
});
