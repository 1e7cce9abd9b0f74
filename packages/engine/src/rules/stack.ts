import { ruleFor } from "../effects/table.ts";
import { LIMITS } from "../model/limits.ts";
import { BY_RULES, type Frame } from "../model/state.ts";
import type { Draft } from "./draft.ts";
import { abort, isOver } from "./ending.ts";
import { findInHand } from "./hand.ts";
import { fireHook, hit } from "./hazards.ts";
import { nextTurn, queueEndOfTurnHooks } from "./turn.ts";

/** Resolves the stack until it is empty, a choice pauses it, or the run ends. */
export function settle(draft: Draft): void {
  while (!isOver(draft) && !draft.state.choice) {
    const frame = draft.stack.pop();
    if (!frame) return;
    resolve(draft, frame);
  }
}

function resolve(draft: Draft, frame: Frame): void {
  if (frame.kind === "nextTurn") {
    nextTurn(draft);
  } else if (frame.kind === "endOfTurnHooks") {
    queueEndOfTurnHooks(draft);
  } else if (frame.kind === "endOfTurn") {
    const hazard = findInHand(draft, frame.cardId);
    if (hazard) fireHook(draft, hazard, "onEndOfTurn", BY_RULES);
  } else if (++draft.state.steps > LIMITS.steps) {
    abort(draft, "steps", frame.cause);
  } else if (frame.kind === "hit") {
    hit(draft, frame.cardId, frame.strike, frame.cause);
  } else {
    ruleFor(frame.effect).resolve(draft, frame.effect, frame.cause);
  }
}
