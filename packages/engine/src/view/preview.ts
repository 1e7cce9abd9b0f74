import type { Action } from "../model/actions.ts";
import type { Card, Choice, GameState } from "../model/state.ts";
import { hazardOf, type World } from "../model/world.ts";
import { reduce } from "../rules/reduce.ts";
import { type Figure, type FigureKind, tally } from "./figures.ts";
import { playerEvents } from "./mask.ts";
import { revealsAnything } from "./reveals.ts";
import type { SeenCard, SeenEvent } from "./seen.ts";
import { suppose } from "./suppose.ts";
import type { PlayerView } from "./view.ts";

/** How much of something happens, at the least and at the most. */
export interface Outlook {
  readonly kind: FigureKind;
  readonly detail?: string;
  readonly min: number;
  readonly max: number;
}

export interface Preview {
  /** In the order in which they first happen. Nothing that is always 0 is listed. */
  readonly outlooks: readonly Outlook[];
  /** The hazard that the last action hits, if it is an answer that names one, and by how much it is left short. */
  readonly hit: { readonly card: Card; readonly short: number } | null;
  readonly loses: "never" | "maybe" | "surely";
  /** The choice that follows, if that is sure. */
  readonly asks: Choice<SeenCard> | null;
  /** Whether a concealed hazard takes part, so that more may happen than was foreseen. */
  readonly isPartial: boolean;
}

interface Trial {
  readonly events: readonly SeenEvent[];
  /** Those of the last action. */
  readonly latest: readonly SeenEvent[];
  readonly state: GameState;
  readonly revealed: boolean;
}

function attempt(world: World, start: GameState, actions: readonly Action[]): Trial | null {
  let trial: Trial = { events: [], latest: [], state: start, revealed: false };
  for (const action of actions) {
    const result = reduce(world, trial.state, action);
    if (!result.ok) return null;
    const latest = playerEvents(world, trial.state, result.events);
    const revealed = trial.revealed || revealsAnything(world, trial.state, result);
    trial = { events: [...trial.events, ...latest], latest, state: result.state, revealed };
  }
  return trial;
}

function outlooksOf(tallies: readonly Map<string, Figure>[]): Outlook[] {
  return [...new Map(tallies.flatMap((figures) => [...figures]))]
    .map(([key, [kind, , detail]]) => {
      const amounts = tallies.map((figures) => figures.get(key)?.[1] ?? 0);
      return { kind, detail, min: Math.min(...amounts), max: Math.max(...amounts) };
    })
    .filter(({ min, max }) => min !== 0 || max !== 0);
}

/** The value, if every trial gives the same. */
function agreed<T>(trials: readonly Trial[], read: (trial: Trial) => T | null): T | null {
  const values = trials.map(read);
  return new Set(values.map((value) => JSON.stringify(value))).size === 1 ? (values[0] ?? null) : null;
}

function involvesConcealed({ cause, ...event }: SeenEvent): boolean {
  const reached = event.type === "HazardsSwept" || event.type === "TimersShifted" ? event.cards : [];
  const cards = [...("card" in cause ? [cause.card] : []), ...reached];
  return cards.some((card) => card.templateId === null);
}

/** A hazard that is new gets an id which a sample cannot know, so a question about it is not foreseen. */
function namesNewHazard({ hand, worldTop }: PlayerView, { kind, options }: Choice<SeenCard>): boolean {
  return kind === "hazard" && options.some((id) => ![...hand, ...worldTop].some((card) => card.id === id));
}

/**
 * What a series of actions will do, by the real reducer, over states that fit the view: it cannot know more than the player.
 * Null if the actions are not legal in all of those states.
 */
export function preview(world: World, view: PlayerView, actions: readonly Action[]): Preview | null {
  const trials: Trial[] = [];
  for (const state of suppose(world, view)) {
    const trial = attempt(world, state, actions);
    if (!trial) return null;
    trials.push(trial);
    if (!trial.revealed) break;
  }
  const isAskedUnseen = view.choice?.cause.kind === "hook" && view.choice.cause.card.templateId === null;
  const losses = trials.filter(({ state }) => state.status === "lost").length;
  return {
    outlooks: outlooksOf(trials.map(({ events }) => tally(events, view.betweenTurns))),
    hit: agreed(trials, ({ latest: [first, second] }) =>
      first?.type === "ChoiceMade" && second?.type === "ProgressDealt"
        ? { card: second.card, short: hazardOf(world, second.card).cost - second.progress }
        : null,
    ),
    loses: losses === 0 ? "never" : losses === trials.length ? "surely" : "maybe",
    asks: agreed(trials, ({ latest }) => {
      const last = latest.at(-1);
      // Which cards a boon will offer is not known, though that it will ask is.
      return last?.type === "ChoiceRequested" && !namesNewHazard(view, last.choice)
        ? { ...last.choice, offer: undefined }
        : null;
    }),
    isPartial: isAskedUnseen || trials.some(({ events }) => events.some(involvesConcealed)),
  };
}
