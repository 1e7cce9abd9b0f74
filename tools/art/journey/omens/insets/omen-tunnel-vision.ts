import { STANDING } from "../../../props/stances";
import { survivor } from "../../../props/survivor";
import { lamp, neon, place, rock, times } from "../../../recipe";
import { BLOOD, omen } from "../omen";

/** Ring after ring closes on one small light. */
export default omen({
  stage: "plain",
  props: rock.ring("0 0.85", 1, 0.12),
  extras: [
    rock.disc("0 0.85 0.1", 6, 0.2, 1),
    times(5, (i) => rock.disc([[0, 0.85 - i * 0.08, 0.7 + i * 0.7]], 3, 0.2, 0.95 - i * 0.1)),
    neon(0xffe0d0, 3).disc("0 0.5 4.2", 0.8, 0.05),
    place({ at: [0, 0, 1.6], size: 0.55, yaw: -50 }, survivor(STANDING, BLOOD)),
  ],
  lamps: times(4, (i) => lamp([0, 0.9, 0.35 + i * 0.7], BLOOD, 1 + i * 0.6)),
  key: 0.4,
  view: { tilt: 0, zoom: 1.15 },
});
