import type { GameEvent } from "../model/events.ts";
import type { Limit } from "../model/limits.ts";
import type { Cause, LossReason, Status } from "../model/state.ts";
import { copyOf, type Draft, emit } from "./draft.ts";

export function isOver(draft: Draft): boolean {
  return draft.ending !== null;
}

/** Nothing resolves after the end. The outcome is fixed here, so no rule need check whether a trigger has ended the run. */
function end(draft: Draft, status: Status, lostTo: LossReason | null, event: GameEvent): void {
  if (draft.ending) return;
  emit(draft, event);
  draft.ending = {
    state: Object.assign(copyOf(draft.state), { status, lostTo, stack: [] }),
    events: draft.events.slice(),
  };
}

export function win(draft: Draft, cause: Cause): void {
  end(draft, "won", null, { type: "RunWon", cause, turn: draft.state.turn });
}

export function lose(draft: Draft, lostTo: LossReason, cause: Cause): void {
  end(draft, "lost", lostTo, { type: "RunLost", cause, turn: draft.state.turn, lostTo });
}

export function abort(draft: Draft, limit: Limit, cause: Cause): void {
  end(draft, "aborted", null, { type: "RunAborted", cause, turn: draft.state.turn, limit });
}

/** How many of the latest firings are taken to make up a loop. */
const LOOP_LENGTH = 20;

/** Stops at the step limit, and names the triggers that were setting each other off. */
export function abortLoop(draft: Draft, cause: Cause): void {
  const latest = draft.events.filter(({ type }) => type === "TriggerFired").slice(-LOOP_LENGTH);
  const names = latest.flatMap(({ cause: by }) => (by.kind === "trigger" ? (by.mark ?? by.card.templateId ?? []) : []));
  const loop = [...new Set(names)].sort();
  end(draft, "aborted", null, {
    type: "RunAborted",
    cause,
    turn: draft.state.turn,
    limit: "steps",
    ...(loop.length > 0 && { loop }),
  });
}
