import { Random, seedStream } from "@walkers-wake/engine";
import { DEFAULT_SETUP, listJourneyActions } from "@walkers-wake/journey";
import { worldDataRegistry } from "@walkers-wake/worlds";
import { findJourney } from "../../../tools/release/journeys.ts";
import { editionOf, hashAtlas, storingEdition } from "../src/services/journey/edition.ts";
import { Journey } from "../src/services/journey/journey.ts";
import { recordsOf } from "../src/services/journey/suspend.ts";

export { reach } from "../../journey/test/play.ts";

export const edition = editionOf(worldDataRegistry);

/** Today's worlds, with other rules. */
export const editionWith = (atlas) => ({
  ...edition,
  atlas,
  hash: hashAtlas(atlas),
  record: { ...edition.record, atlas },
});

export const newJourney = (seed, from = edition) => new Journey(from.atlas, { seed, setup: DEFAULT_SETUP });

export const journeyAt = (origin, from = edition) =>
  new Journey(from.atlas, { seed: origin.seed, setup: origin.setup, origin });

/** Today's edition as a retuning would leave it, with acts of one hazard and a Bag, and a weak Walker. */
export function shortEdition() {
  const { rules } = edition.atlas;
  const stages = rules.stages.map((stage) => ({ ...stage, threats: [0, 0, 0], dearer: 0, walkerCost: 2 }));
  const short = { ...rules, stages, actSizes: [1, 1, 1], wake: { ...rules.wake, phases: [3, 3, 3] } };
  return editionWith({ ...edition.atlas, rules: short });
}

/** One that the planner won. */
export const wonJourney = () =>
  Journey.from(
    edition.atlas,
    findJourney(edition, "planner", DEFAULT_SETUP, ({ status }) => status === "won"),
  );

/** Takes random legal actions, and gives each one's number. */
export function* wanderOn(journey, most = 200) {
  const random = new Random(seedStream(journey.outset.seed, "wander on"));
  for (let count = 0; count < most && journey.view.status === "playing"; count++) {
    journey.dispatch(random.pick(listJourneyActions(journey.atlas, journey.state, 20)));
    yield count;
  }
}

/** The stores of a save in which this Journey is suspended. */
export function storesOf(journey, from = edition) {
  return {
    current: Object.fromEntries(recordsOf("journey", from.hash, journey)),
    worlds: Object.fromEntries(storingEdition(from).map(({ key, value }) => [key, value])),
    records: {},
    replays: {},
  };
}
