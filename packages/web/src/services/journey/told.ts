// A replay in words.

import { narrate } from "@walkers-wake/engine";
import {
  type Atlas,
  type JourneyQuestion,
  narrateJourney,
  sceneOf,
  stageOf,
  THE_WAKE,
  worldName,
} from "@walkers-wake/journey";
import { stopName } from "../text/pick-text.ts";
import type { Stride } from "./journey.ts";
import type { JourneyMove } from "./reel.ts";

const LIST = new Intl.ListFormat("en-GB");

export function optionNames(atlas: Atlas, question: JourneyQuestion): readonly string[] {
  switch (question.kind) {
    case "deck":
      return question.options.map((deck) => atlas.rules.decks[deck]?.name ?? deck);
    case "scene":
      return question.options.map((place) => sceneOf(atlas, question.scene).options[place]?.label ?? "");
    case "offer":
    case "rework":
      return question.options;
    case "door":
    case "enter":
      // Both of the last Doors lead to the Wake, and differ only in the way there.
      return question.options.map(({ world, stop }) =>
        world === THE_WAKE && stop && question.kind === "door"
          ? `The Wake by way of ${stopName(atlas, stop)}`
          : worldName(atlas, world),
      );
  }
}

/** The place of the option that was taken. Null for a pass, or if the Journey was left there. */
export function takenIn(answer: Stride | undefined): number | null {
  return answer?.action.type === "Pick" ? answer.action.option : null;
}

/** What a pick came to. */
export function outcomeOf(atlas: Atlas, answer: Stride | undefined): string[] {
  const question = answer?.before.question;
  if (!answer || !question) return ["The Journey was left here."];
  const name = optionNames(atlas, question)[takenIn(answer) ?? -1];
  if (question.kind === "enter") return [`Went on to ${name}.`];
  if (question.kind === "door") return [`Chose ${name}.`];
  const told = answer.events.flatMap((event) =>
    event.type === "SceneOpened" ? [] : (narrateJourney(atlas, event) ?? []),
  );
  return question.kind === "scene" ? [`Chose “${name}”.`, ...told] : told;
}

/** What there was to choose from. */
function offeredIn(atlas: Atlas, question: JourneyQuestion): string[] {
  return question.kind === "enter" ? [] : [`Offered: ${LIST.format(optionNames(atlas, question))}.`];
}

/** The question that a move shows, if any. A world's last table shows none, though the road has one ready. */
export function questionIn({ view, state }: JourneyMove): JourneyQuestion | null {
  return view && !state.run ? null : state.question;
}

export function sentencesOf(atlas: Atlas, move: JourneyMove): string[] {
  const { state, events, answer, strides } = move;
  const question = questionIn(move);
  if (question) return [...outcomeOf(atlas, answer), ...offeredIn(atlas, question)];
  const entered = strides.some((stride) => stride.events.some(({ type }) => type === "WorldEntered"));
  const { world } = stageOf(atlas, state);
  const place = worldName(atlas, state.route.at(-1)?.world ?? THE_WAKE);
  return [...(entered ? [`Entered ${place}.`] : []), ...events.flatMap((event) => narrate(world, event) ?? [])];
}
