import { type CardFigures, rewardsOf, type Summary } from "@walkers-wake/bots";
import { percent } from "@walkers-wake/cli/sim";
import type { Check } from "./check.ts";

interface Ranked {
  readonly id: string;
  readonly figure: number;
}

/** The figure of each of these cards, lowest first. */
function ranked({ cards }: Summary, ids: ReadonlySet<string>, figureOf: (card: CardFigures) => number): Ranked[] {
  return cards
    .filter(({ id }) => ids.has(id))
    .map((card) => ({ id: card.id, figure: figureOf(card) }))
    .sort((a, b) => a.figure - b.figure);
}

/** A reward that no run reached has a share of 0, so it misses its target. */
function share(part: number, whole: number): number {
  return whole === 0 ? 0 : part / whole;
}

export const OFFERS_ARE_TAKEN: Check = {
  name: "The reward least taken, when offered",
  target: "5% or more",
  judge({ planner }, world) {
    const [least] = ranked(planner, rewardsOf(world).offered, ({ taken, offered }) => share(taken, offered));
    if (!least) return { measured: "none is offered", isMet: true };
    return { measured: `${least.id}, ${percent(least.figure)}`, isMet: least.figure >= 0.05 };
  },
};

export const GIFTS_ARE_PLAYED: Check = {
  name: "The outright reward least played",
  target: "once or more for 4 gained",
  judge({ planner }, world) {
    const [least] = ranked(planner, rewardsOf(world).given, ({ kind, played, fired, gained }) =>
      share(kind === "keepsake" ? fired : played, gained),
    );
    if (!least) return { measured: "none is given", isMet: true };
    return { measured: `${least.id}, ${(4 * least.figure).toFixed(1)}`, isMet: least.figure >= 1 / 4 };
  },
};

export const NO_REWARD_DOMINATES: Check = {
  name: "The reward most played",
  target: "at most a fifth of all plays",
  judge({ planner }, world) {
    const { offered, given } = rewardsOf(world);
    const plays = planner.cards.reduce((sum, { played }) => sum + played, 0);
    const most = ranked(planner, new Set([...offered, ...given]), ({ played }) => share(played, plays)).at(-1);
    if (!most) return { measured: "there is none", isMet: true };
    return { measured: `${most.id}, ${percent(most.figure)}`, isMet: most.figure <= 1 / 5 };
  },
};
