import type { Compiled } from "../effects/compiled.ts";
import { LIMITS } from "../model/limits.ts";
import { added } from "../model/lists.ts";
import { resourceOf } from "../model/resources.ts";
import { kitBy } from "../model/rulebook.ts";
import { BY_PLAYER, bare, type Card, type Frame, type Scope } from "../model/state.ts";
import { energyCostOf } from "../read/numbers.ts";
import { isForbidden } from "../read/read.ts";
import { type Draft, emit } from "./draft.ts";
import { abort } from "./ending.ts";
import { happenTo, snapshot, takeOne } from "./hand.ts";
import { note } from "./moments.ts";
import { ENERGY, moveCounter } from "./resources.ts";

/** Takes a card from the hand, pays for it, and stacks its effect. Returns the scope that the effect is read in. */
export const playCard = (draft: Draft, held: Card): Scope => {
  const { world, rules, state, stack } = draft;
  const kit = kitBy(rules, held.id, held.templateId);
  const { exhaust, pays } = kit;
  const { effect, isPlain } = kit.effect as Compiled;
  const isWatched = !isPlain || rules.heard.play || (exhaust && rules.heard.destroy);
  const self = isWatched ? snapshot(draft, held) : held;
  const that = energyCostOf(draft, held, kit);
  const exhausted = exhaust && !isForbidden(draft, "destroy", held, "card");
  const card = takeOne(draft, held);
  const cause = { kind: "card", card: card.marks ? bare(card) : card } as const;
  const frame: Frame = isPlain ? { kind: "effect", effect, cause } : { kind: "effect", effect, cause, self, that };
  if (exhausted) state.destroyed = added(state.destroyed, card);
  else state.played = added(state.played, card);
  state.playsThisTurn++;
  emit(draft, { type: "CardPlayed", cause: BY_PLAYER, card, exhausted });
  if (rules.heard.play) {
    stack.push({ kind: "played", it: self, that });
    note(draft, "play", { from: "card", it: self });
  }
  // Paying is a step of its own, so what it sets off comes before the effect.
  draft.floor = stack.push(frame);
  moveCounter(draft, ENERGY, -that, cause);
  if (pays) for (const [name, amount] of pays) moveCounter(draft, resourceOf(world, name), -amount, cause);
  if (exhausted) happenTo(draft, "destroy", [self], cause);
  if (state.playsThisTurn > LIMITS.plays) abort(draft, "plays", cause);
  return frame;
};
