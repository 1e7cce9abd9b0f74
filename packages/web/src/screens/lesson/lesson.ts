import { type Action, arrange } from "@walkers-wake/engine";
import { LESSON, type LessonStep, type WorldEntry } from "@walkers-wake/worlds";
import { dealAt, Run } from "../../services/run/run.ts";

/** A run that is never saved, and counts for nothing. */
export function dealLesson({ id, meta, world }: WorldEntry): Run {
  const info = { worldId: id, worldName: meta.name, seed: "", depth: 0, unlocks: [] };
  return new Run(world, dealAt(world, info, arrange(world, LESSON.start)));
}

/** Each step is one move, so the moves made so far say which step this is, and Undo steps back. */
export function stepIndex({ progress: { story, state } }: Run): number {
  const moves = story.actions.filter(({ type }) => type !== "Choose").length;
  return Math.min(moves - (state.choice ? 1 : 0), LESSON.steps.length - 1);
}

function instruction(move: NonNullable<LessonStep["move"]>): string {
  if (move === "endTurn") return "end the turn";
  return "discard" in move ? `discard ${move.discard}` : `play ${move.play} on ${move.on}`;
}

/** The presses that make the step's move. */
export function howTo(run: Run, isTouch: boolean): string | null {
  const move = LESSON.steps[stepIndex(run)]?.move;
  const press = isTouch ? "Tap" : "Click";
  if (!move) return null;
  if (move === "endTurn") return `${press} End turn.`;
  if ("discard" in move) return `${press} ${move.discard}, and then Discard.`;
  const hazards = run.position.view.hand.filter(
    ({ templateId }) => run.world.templates[templateId ?? ""]?.kind === "world",
  );
  // With one hazard, a click needs no aim. A tap only picks the card up.
  if (!isTouch && hazards.length === 1) return `Click ${move.play}, or drag it onto ${move.on}.`;
  return `${press} ${move.play} and then ${move.on}, or drag the one onto the other.`;
}

/** Why the lesson does not want this action now, or null if it does. */
export function objection(run: Run, action: Action): string | null {
  const move = LESSON.steps[stepIndex(run)]?.move;
  if (!move) return null;
  const nameOf = (cardId?: number): unknown => run.position.view.hand.find(({ id }) => id === cardId)?.templateId;
  const isWanted =
    move === "endTurn"
      ? action.type === "EndTurn"
      : "discard" in move
        ? action.type === "DiscardHazard" && nameOf(action.cardId) === move.discard
        : (action.type === "PlayCard" && nameOf(action.cardId) === move.play) ||
          (action.type === "Choose" && nameOf(action.picks[0]) === move.on);
  return isWanted ? null : `For now, ${instruction(move)}.`;
}
