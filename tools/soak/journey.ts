import { adviseJourney, BOTS } from "@walkers-wake/bots";
import { advance, Random, seedStream } from "@walkers-wake/engine";
import {
  advanceJourney,
  createJourney,
  foldJourneyEvents,
  hashJourney,
  type JourneyAction,
  type JourneyOutcome,
  type JourneyState,
  journeyStateSchema,
  journeyView,
  LEAST_PACK,
  listJourneyActions,
  MOST_PACK,
  stageOf,
  toJourneyReplay,
} from "@walkers-wake/journey";
import { SHIPPED_ATLAS as atlas } from "@walkers-wake/worlds/atlas";
import { deepFault, quickFault } from "./invariants.ts";
import { type Failure, MOST_ACTIONS, MOST_ANSWERS } from "./play.ts";

/** Random play seldom leaves the first world, so in one Journey of this many the planner makes most moves there. */
const GUIDED_EVERY = 13;
/** Even then, one move in this many is random. So is every pick. */
const SLIP_EVERY = 40;
/** One action in this many is checked deeply too. */
const DEEP_EVERY = 29;

/** The first broken invariant of a Journey, or of the run that it is in, or null. */
export function journeyFault(
  before: JourneyState,
  action: JourneyAction,
  outcome: JourneyOutcome,
  isDeep: boolean,
): string | null {
  const { state, events } = outcome;
  const { pack, keepsakes, maxHp, deck, status, question, run } = state;
  if (deck !== null && (pack.length < LEAST_PACK || pack.length > MOST_PACK)) return "The Pack left its limits";
  if (new Set(keepsakes).size < keepsakes.length) return "A Keepsake is held twice";
  if (maxHp < 1) return "Max HP left its limits";
  if (status === "playing" && !question && !run) return "There is nothing to do";
  const played = events.find((event) => event.type === "Played");
  if (played && before.run) {
    const { world } = stageOf(atlas, before);
    const inWorld = advance(world, before.run, played.action);
    const twin = isDeep && advance(world, JSON.parse(JSON.stringify(before.run)), played.action);
    const fault = quickFault(world, before.run, inWorld) ?? (twin ? deepFault(world, before.run, inWorld, twin) : null);
    if (fault) return fault;
  }
  if (!isDeep) return null;
  if (!Bun.deepEquals(foldJourneyEvents(atlas, journeyView(atlas, before), events), journeyView(atlas, state)))
    return "Folding the Journey's events does not give the next view";
  const stored = journeyStateSchema.parse(JSON.parse(JSON.stringify(before)));
  return hashJourney(advanceJourney(atlas, stored, action).state) === hashJourney(state)
    ? null
    : "A stored Journey goes on otherwise";
}

/** Plays the Journey with this number: its depth, what is locked and its moves all follow from it. */
export function soakJourney(run: number, check: typeof journeyFault = journeyFault): number | Failure {
  const seed = `soak journey ${run}`;
  const random = new Random(seedStream(seed, "soak"));
  const isGuided = run % GUIDED_EVERY === 0;
  const locked = Object.keys(atlas.wares).filter((id) => run % 2 === 1 && atlas.wares[id]?.set);
  const setup = { depth: isGuided ? 0 : random.below(atlas.rules.depths.length + 1), decks: [], locked };
  const actions: JourneyAction[] = [];
  let { state } = createJourney(atlas, seed, setup);
  let fault: string | null = null;
  try {
    while (state.status === "playing" && fault === null) {
      const isRandom = !isGuided || state.question || random.below(SLIP_EVERY) === 0;
      const plan = isRandom
        ? [random.pick(listJourneyActions(atlas, state, MOST_ANSWERS))]
        : adviseJourney(atlas, journeyView(atlas, state), BOTS.planner);
      for (const action of plan) {
        actions.push(action);
        const outcome = advanceJourney(atlas, state, action);
        fault =
          actions.length > MOST_ACTIONS
            ? "The Journey does not end"
            : check(state, action, outcome, random.below(DEEP_EVERY) === 0);
        state = outcome.state;
        if (fault !== null) break;
      }
    }
  } catch (error) {
    fault = String(error);
  }
  if (fault === null) return actions.length;
  return { run, fault, replay: toJourneyReplay({ atlas, setup, seed, actions }, hashJourney(state)) };
}
