import { compiledOf, readEffect } from "../effects/compiled.ts";
import { LIMITS } from "../model/limits.ts";
import { kitBy } from "../model/rulebook.ts";
import { BY_RULES, type Frame, type Step } from "../model/state.ts";
import type { Draft } from "./draft.ts";
import { abort, abortLoop, isOver } from "./ending.ts";
import { findInHand } from "./hand.ts";
import { fireHook, fireIntent, hit } from "./hazards.ts";
import { fire, setOff } from "./moments.ts";
import { tickTimers } from "./timers.ts";
import { nextTurn, queueEndOfTurnHooks, startTurn } from "./turn.ts";

/** Resolves the stack until it is empty, a choice pauses it, or the run ends. */
export const settle = (draft: Draft): void => {
  const { stack, state } = draft;
  while (!isOver(draft) && !state.choice) {
    const frame = stack.pop();
    if (!frame) return;
    draft.floor = stack.length;
    const { kind } = frame;
    if ((kind === "effect" || kind === "hit") && ++state.steps > LIMITS.steps) abortLoop(draft, frame.cause);
    else if (kind === "effect") resolveEffect(draft, frame);
    else resolveFrame(draft, frame);
    if (draft.work > LIMITS.work) abort(draft, "work", "cause" in frame ? frame.cause : BY_RULES);
  }
};

const resolveEffect = (draft: Draft, step: Step): void => {
  const compiled = compiledOf(draft.rules, step.effect);
  compiled.resolve(draft, readEffect(draft, compiled, step), step);
};

const resolveOwn = (draft: Draft, kind: "endOfTurn" | "intent", cardId: number): void => {
  const hazard = findInHand(draft, cardId);
  if (!hazard) return;
  const { hasIntents, onEndOfTurn } = kitBy(draft.rules, hazard.id, hazard.templateId);
  if (kind === "endOfTurn") fireHook(draft, hazard, "onEndOfTurn", onEndOfTurn, BY_RULES);
  else if (hasIntents) fireIntent(draft, hazard);
};

export const resolveFrame = (draft: Draft, frame: Frame): void => {
  const { kind } = frame;
  if (kind === "effect") resolveEffect(draft, frame);
  else if (kind === "endOfTurn" || kind === "intent") resolveOwn(draft, kind, frame.cardId);
  else if (kind === "endOfTurnHooks") queueEndOfTurnHooks(draft);
  else if (kind === "nextTurn") nextTurn(draft);
  else if (kind === "timers") tickTimers(draft);
  else if (kind === "hit") hit(draft, frame.cardId, frame.strike, { cause: frame.cause, isSweep: true });
  else if (kind === "trigger") fire(draft, frame);
  else if (kind === "played") setOff(draft, "play", { from: "card", it: frame.it, that: frame.that });
  else startTurn(draft);
};
