import type { Limit } from "../model/limits.ts";
import type { Cause, LossReason } from "../model/state.ts";
import { type Draft, emit } from "./draft.ts";

export function isOver(draft: Draft): boolean {
  return draft.state.status !== "playing";
}

export function win(draft: Draft, cause: Cause): void {
  draft.state.status = "won";
  emit(draft, { type: "RunWon", cause, turn: draft.state.turn });
}

export function lose(draft: Draft, lostTo: LossReason, cause: Cause): void {
  draft.state.status = "lost";
  draft.state.lostTo = lostTo;
  emit(draft, { type: "RunLost", cause, turn: draft.state.turn, lostTo });
}

export function abort(draft: Draft, limit: Limit, cause: Cause): void {
  draft.state.status = "aborted";
  emit(draft, { type: "RunAborted", cause, turn: draft.state.turn, limit });
}
