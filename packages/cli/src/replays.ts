// Playing a replay file back, whether it holds a run or a Journey.
import {
  type Checked,
  hasHash,
  hashState,
  narrate,
  parseReplay,
  playBack,
  playerEvents,
  replaySchema,
  type SeenEvent,
  type World,
} from "@walkers-wake/engine";
import {
  hashJourney,
  journeyReplaySchema,
  narrateJourney,
  parseJourneyReplay,
  playJourneyBack,
  stageOf,
  worldName,
} from "@walkers-wake/journey";
import { respell } from "@walkers-wake/worlds";

interface LogLine {
  readonly text: string;
  /** How far it is indented. */
  readonly depth: number;
}

export interface Replayed {
  readonly title: string;
  /** What `--json` says of it. */
  readonly outcome: { readonly seed: string; readonly actions: number; readonly [field: string]: unknown };
  readonly log: readonly LogLine[];
  readonly refused: { readonly index: number; readonly refusal: { readonly message: string } } | null;
  readonly hash: string;
  readonly matches: boolean;
}

function logOf(world: World, events: readonly SeenEvent[], depth: number): LogLine[] {
  return events.flatMap((event) => {
    const text = narrate(world, event);
    return text === null ? [] : [{ text, depth: depth + Number(event.type !== "TurnStarted") }];
  });
}

export function replayRun(data: unknown): Checked<Replayed> {
  const { value: run, problems } = parseReplay(respell(data, replaySchema));
  if (!run) return { value: null, problems };
  const { world, seed, actions, finalHash } = run;
  const { undealt, state, events, refused } = playBack(run);
  const { status, lostTo, turn } = state;
  const matches = hasHash(state, finalHash);
  const outcome = { world: world.id, seed, actions: actions.length, status, lostTo, turn };
  const log = logOf(world, playerEvents(world, undealt, events), 0);
  return {
    value: { title: world.id, outcome, log, refused, matches, hash: matches ? finalHash : hashState(state) },
    problems,
  };
}

export function replayJourney(data: unknown): Checked<Replayed> {
  const { value: journey, problems } = parseJourneyReplay(respell(data, journeyReplaySchema));
  if (!journey) return { value: null, problems };
  const { atlas, seed, actions, finalHash } = journey;
  const { state, events, refused } = playJourneyBack(journey);
  const { status, route, turns, pack, keepsakes } = state;
  let stage = 0;
  let world: World | undefined;
  const log = events.flatMap((event): LogLine[] => {
    if (event.type === "WorldEntered") {
      // Only the Wake depends on the Pack, and nothing changes that once it is entered.
      ({ world } = stageOf(atlas, { ...state, route: route.slice(0, ++stage) }));
      return [{ text: `Entered ${worldName(atlas, world.id)}.`, depth: 0 }, ...logOf(world, event.events, 1)];
    }
    if (event.type === "Played" && world) return logOf(world, event.events, 1);
    const text = narrateJourney(atlas, event);
    return text === null ? [] : [{ text, depth: 0 }];
  });
  const hash = hashJourney(state);
  const outcome = {
    seed,
    actions: actions.length,
    status,
    route: route.map((door) => door.world),
    turns,
    pack,
    keepsakes,
  };
  return { value: { title: "A Journey", outcome, log, refused, hash, matches: hash === finalHash }, problems };
}
