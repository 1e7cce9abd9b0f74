import type { Action, CardId, Choice, Preview, SeenCard } from "@walkers-wake/engine";
import type { Foresight } from "./foresight.ts";

/** All that one input does: its own action, and the answers that are given for the player. It is shown, and then made. */
export interface Move {
  readonly actions: readonly Action[];
  /** Null where that depends on what the player cannot see. */
  readonly foreseen: Preview | null;
  /** The hazard that it was aimed at, if a later answer is still to take it. */
  readonly aim: CardId | null;
}

/** Choices that a card leads to are followed this far, and no more of them are tried than `MOST_TRIES`. */
const MOST_ANSWERS = 8;
const MOST_TRIES = 64;

export function choose(...picks: number[]): Action {
  return { type: "Choose", picks };
}

/** Whether a choice picks among cards in hand. One of kind `card` may have hazards among them. */
export function isInHand(kind: Choice["kind"] | undefined): boolean {
  return kind === "hazard" || kind === "card";
}

/** The bar has room for this many branches. */
const MOST_IN_BAR = 3;

/** Whether a choice has a dialog of its own: its options are not on the table, or are an event that is to be read. */
export function isApart({ kind, options, effect, cause }: Choice<SeenCard>): boolean {
  if (effect.kind !== "Modal") return !isInHand(kind);
  return effect.labels !== undefined || cause.kind !== "card" || options.length > MOST_IN_BAR;
}

/** The choice that is sure to be pending after `actions`. */
export function askedAfter(foresight: Foresight, actions: readonly Action[]): Choice<SeenCard> | null {
  return actions.length === 0 ? foresight.view.choice : (foresight.of(actions)?.asks ?? null);
}

/** `actions`, and then answers that end in picking `hazard`. Any other pick on the way is the least that is allowed. */
export function routeTo(foresight: Foresight, actions: readonly Action[], hazard: CardId): readonly Action[] | null {
  const open = [actions];
  for (const [tries, route] of open.entries()) {
    const { kind, options = [], min = 0 } = (tries < MOST_TRIES && askedAfter(foresight, route)) || {};
    if (isInHand(kind) && options.includes(hazard)) {
      const others = options.filter((option) => option !== hazard).slice(0, Math.max(0, min - 1));
      return [...route, choose(hazard, ...others)];
    }
    if (kind === "branch") open.push(...options.map((branch) => [...route, choose(branch)]));
    else if (isInHand(kind) || kind === "pile") open.push([...route, choose(...options.slice(0, min))]);
  }
  return null;
}

/** The answer that needs no asking: the hazard aimed at, the one branch that reaches it, or the only hazard or branch. */
function obviousPick(foresight: Foresight, actions: readonly Action[], aim: CardId | null): number | undefined {
  const { kind, options = [], min, max } = askedAfter(foresight, actions) ?? {};
  if (isInHand(kind) && aim !== null && options.includes(aim) && max === 1) return aim;
  if (kind !== "hazard" && kind !== "branch") return undefined;
  const isOnTheWay = (branch: number): boolean =>
    aim !== null && routeTo(foresight, [...actions, choose(branch)], aim) !== null;
  const wanted = kind === "branch" && options.some(isOnTheWay) ? options.filter(isOnTheWay) : options;
  return wanted.length === 1 && min === 1 ? wanted[0] : undefined;
}

/** The move that starts with `first`. It goes on only through choices that are foreseen, so none is answered unseen. */
export function planMove(foresight: Foresight, first: readonly Action[], aimedAt: CardId | null = null): Move {
  let [actions, aim] = [first, aimedAt];
  // A boon's offer is shown as cards, with no room for what an answer behind it would do.
  for (let count = 0; count < MOST_ANSWERS && !foresight.view.choice?.offer; count++) {
    const pick = obviousPick(foresight, actions, aim);
    if (pick === undefined || !foresight.of([...actions, choose(pick)])) break;
    if (pick === aim && isInHand(askedAfter(foresight, actions)?.kind)) aim = null;
    actions = [...actions, choose(pick)];
  }
  return { actions, foreseen: foresight.of(actions), aim };
}

/** No turn's end can be taken back, so it is weighed with all the choices that it forces. */
export function weighed(foresight: Foresight, move: Move): Move {
  return move.actions[0]?.type === "EndTurn" ? { ...move, foreseen: foresight.through(move.actions) } : move;
}

/** Most turns end with no question. The forecast, which is always shown, is then all that has to be worked out. */
export function endingMove(foresight: Foresight): Move {
  const actions: Action[] = [{ type: "EndTurn" }];
  const foreseen = foresight.through(actions);
  const isPlain = foreseen && !foreseen.outlooks.some(({ kind }) => kind === "asked");
  return isPlain ? { actions, foreseen, aim: null } : planMove(foresight, actions);
}

/** The move that starts with `first` and is aimed at a card in hand, or null if it cannot reach that one. */
export function aimMove(foresight: Foresight, first: readonly Action[], hazard: CardId): Move | null {
  const move = routeTo(foresight, first, hazard) && planMove(foresight, first, hazard);
  return move && move.actions.length > 0 ? move : null;
}
