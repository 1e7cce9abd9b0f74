import type { Action } from "../model/actions.ts";
import type { World } from "../model/world.ts";
import { culprit } from "../text/narrate.ts";
import type { Figure } from "./figures.ts";
import { outlooksOf } from "./outlooks.ts";
import { type Preview, summarise } from "./preview.ts";
import { answersTo, MOST_ANSWERS, type Trial, type Trials, tryOut } from "./trials.ts";
import type { PlayerView } from "./view.ts";

/** The most series of answers that are tried. Each costs as much as a preview. */
const MOST_SERIES = 24;

/** What asks a question after the action at `last`. A boon is told of as an offer. */
function askersIn({ events, starts }: Trial, last: number): Map<string, Figure> {
  const names = events
    .slice(starts[last])
    .flatMap((event) => (event.type === "ChoiceRequested" && event.choice.kind !== "boon" ? culprit(event.cause) : []));
  return new Map(names.map((name) => [name, ["asked", 1, name]]));
}

/**
 * A preview that goes on through every choice that the actions lead to: its ranges are over all the answers. It `loses`
 * only as far as the safest answers do, since a fatal one can still be passed over.
 */
export function forecast(world: World, view: PlayerView, actions: readonly Action[]): Preview | null {
  const series: number[][] = [[]];
  const ends: Trials[] = [];
  let isCut = false;
  // An array's iterator also visits what is added on the way.
  for (const answers of series) {
    const tried = tryOut(world, view, [...actions, ...answers]);
    if (!tried) return null;
    const ways = Math.max(...tried.trials.map(({ state }) => answersTo(world, state).length));
    const taken = Math.min(ways, MOST_ANSWERS, MOST_SERIES - series.length);
    isCut ||= taken < ways;
    if (taken === 0) ends.push(tried);
    for (let place = 0; place < taken; place++) series.push([...answers, place]);
  }
  const trials = ends.flatMap((end) => end.trials);
  const whole = summarise(world, view, { trials, isComplete: ends.every(({ isComplete }) => isComplete) }, 0);
  const isSafe = ends.some((end) => end.trials.every(({ state }) => state.status !== "lost"));
  const asked = outlooksOf(
    world,
    trials.map((trial) => askersIn(trial, actions.length - 1)),
  );
  return {
    ...whole,
    outlooks: [...asked, ...whole.outlooks],
    loses: isSafe ? "never" : whole.loses,
    isPartial: whole.isPartial || isCut,
  };
}
