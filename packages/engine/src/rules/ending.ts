import type { GameEvent } from "../model/events.ts";
import type { Limit } from "../model/limits.ts";
import { kitOf } from "../model/rulebook.ts";
import type { Cause, LossReason, Status } from "../model/state.ts";
import { copyOf, type Draft, emit, eventsOf } from "./draft.ts";

export const isOver = (draft: Draft): boolean => draft.ending !== null;

/** Nothing resolves after the end. The outcome is fixed here, so no rule need check whether a trigger has ended the run. */
const end = (draft: Draft, status: Status, lostTo: LossReason | null, event: GameEvent): void => {
  if (draft.ending) return;
  emit(draft, event);
  const state: Draft["state"] = copyOf(draft.state);
  state.status = status;
  state.lostTo = lostTo;
  state.stack = [];
  draft.ending = { state, events: eventsOf(draft) };
};

export const win = (draft: Draft, cause: Cause): void => {
  end(draft, "won", null, { type: "RunWon", cause, turn: draft.state.turn });
};

export const lose = (draft: Draft, lostTo: LossReason, cause: Cause): void => {
  end(draft, "lost", lostTo, { type: "RunLost", cause, turn: draft.state.turn, lostTo });
};

export const abort = (draft: Draft, limit: Limit, cause: Cause): void => {
  end(draft, "aborted", null, { type: "RunAborted", cause, turn: draft.state.turn, limit });
};

/** What has fired this often in one action is taken to be part of its loop. */
const LOOPING = 5;

/** The triggers that have fired again and again, and with them any hooks that are in plain sight. */
const loopIn = (draft: Draft): string[] => {
  const events = eventsOf(draft);
  const looping = (names: string[]): string[] =>
    [...Map.groupBy(names, (name) => name)].flatMap(([name, firings]) => (firings.length >= LOOPING ? name : []));
  const triggers = looping(
    events.flatMap(({ type, cause }) =>
      type === "TriggerFired" && cause.kind === "trigger" ? (cause.mark ?? cause.card.templateId ?? []) : [],
    ),
  );
  const hooks = looping(
    events.flatMap((event) =>
      event.type === "HookFired" && kitOf(draft.rules, event.card).depth === 0 ? event.card.templateId : [],
    ),
  );
  return triggers.length > 0 ? [...new Set([...triggers, ...hooks])].sort() : [];
};

/** Stops at the step limit, and names the triggers that were setting each other off. */
export const abortLoop = (draft: Draft, cause: Cause): void => {
  const loop = loopIn(draft);
  end(draft, "aborted", null, {
    type: "RunAborted",
    cause,
    turn: draft.state.turn,
    limit: "steps",
    ...(loop.length > 0 && { loop }),
  });
};
