import { lamp, type Parts, place, times } from "../../../recipe";
import { BEAM } from "../palette";
import { cruiser } from "../props/lot";
import { still } from "../props/still";

const bays = (row: number, count: number): Parts =>
  times(count, (i) =>
    place({ at: [(i - (count - 1) / 2) * 2.3, 0, row * 5.4], yaw: -90 }, cruiser((i + row) % 2 ? 0xd0d0d0 : 0x707070)),
  );

/** Every bay is taken, and every brake light is on. */
export default still({
  stage: "plain",
  key: 0.7,
  props: bays(0, 3),
  extras: [bays(1, 6), bays(2, 7), bays(3, 8)],
  lamps: [lamp("0 3 14", BEAM, 8, { haze: 0.01 })],
  view: { tilt: 20, zoom: 1.35 },
});
