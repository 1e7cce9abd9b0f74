import {
  type Atlas,
  type JourneyAction,
  type JourneyState,
  listPicks,
  type Pick,
  resampleJourney,
} from "@walkers-wake/journey";

interface Stride {
  readonly before: JourneyState;
  readonly action: JourneyAction;
  readonly after: JourneyState;
}

export interface MadePick {
  /** How many actions came before it. */
  readonly at: number;
  readonly before: JourneyState;
  readonly pick: Pick;
}

export interface TakenTurn {
  /** The places of its first and last actions. */
  readonly from: number;
  readonly to: number;
  readonly start: JourneyState;
  /** Just before End turn was pressed or, if the world ended first, as it ended. */
  readonly end: JourneyState;
}

/** What a post-mortem asks about. Each state has been dealt afresh, so it holds nothing that the player did not know. */
export interface Moments {
  /** Each that had an alternative. */
  readonly picks: readonly MadePick[];
  /** Those of the last world. HP refills at a Door, so a turn in a world that was crossed lost nothing that it had. */
  readonly turns: readonly TakenTurn[];
}

export function momentsOf(atlas: Atlas, strides: readonly Stride[]): Moments {
  const asKnown = (state: JourneyState): JourneyState => resampleJourney(atlas, state, "review");
  const picks = strides.flatMap(({ before, action }, at) =>
    action.type === "Pick" && listPicks(atlas, before).length > 1 ? { at, before: asKnown(before), pick: action } : [],
  );
  const lastStage = strides.at(-1)?.after.route.length;
  const turns: TakenTurn[] = [];
  let opening: { from: number; start: JourneyState } | undefined;
  for (const [to, { before, action, after }] of strides.entries()) {
    if (!before.run || before.route.length !== lastStage) continue;
    opening ??= { from: to, start: asKnown(before) };
    const isEnded = action.type === "EndTurn";
    if (!isEnded && after.run?.status === "playing") continue;
    turns.push({ ...opening, to, end: asKnown(isEnded ? before : after) });
    opening = undefined;
  }
  return { picks, turns };
}
