import { lamp, type Parts, place, polar, times } from "../../../recipe";
import { LAMP } from "../palette";
import { onPier } from "../props/stage";
import { brass, rusted } from "../props/surfaces";

const umbrella = (hex: number, i: number): Parts =>
  place(
    { at: [0, 0.03, (i % 2) * 0.05 - 0.02], roll: 36 - i * 18, size: 1 - (i % 2) * 0.08 },
    times(4, (fold) => place({ yaw: fold * 90 }, rusted(hex, 6).rod("0 0.12, 0.018 0.38", 0.01, 0.024))),
    place({ yaw: i < 2 ? 180 : 0 }, brass.curve("0 0.4, 0 0.5, 0.03 0.54, 0.075 0.52, 0.075 0.47", 0.011)),
  );
const label = rusted(0xfff0c8, 5).slab("0 0, 0.03 -0.03, 0.03 -0.11, -0.03 -0.11, -0.03 -0.03", 0.004, 0);

/** A stand of umbrellas that nobody came back for, each with its label. */
export default onPier({
  props: [
    rusted(0x3a6a58).lathe("0.12 0, 0.1 0.02, 0.11 0.18, 0.125 0.2"),
    brass.lathe("0.128 0.185, 0.128 0.205"),
    [0xd8341e, 0x2a8a9a, 0xf0c040, 0xe8e0c8, 0x8a3a6a].map(umbrella),
    [128, 54].map((angle) => place({ at: polar("0 0.03 -0.06", 0.44, angle), roll: angle - 100 }, label)),
  ],
  lamps: [lamp("0.4 0.6 -0.6", LAMP, 0.75)],
  view: { at: "0.05 0.38 -1.45", aim: "0 0.3" },
});
