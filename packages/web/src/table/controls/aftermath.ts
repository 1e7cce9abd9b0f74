import {
  type Action,
  type GameState,
  type Line,
  type Preview,
  reduce,
  sampleState,
  type World,
} from "@walkers-wake/engine";
import { hurtsMoreText, MAKES_FATAL } from "../../services/text/move-text.ts";
import type { Foresight } from "./foresight.ts";
import { choose, type Move } from "./move.ts";

const END_TURN: Action = { type: "EndTurn" };

function after(world: World, start: GameState | null, actions: readonly Action[]): GameState | null {
  return actions.reduce((state, action) => {
    const result = state && reduce(world, state, action);
    return result?.ok ? result.state : null;
  }, start);
}

/** A forecast plays out many deals. What is sure shows in any one of them, so one rules most moves out. */
function mayHurtMore({ world, view }: Foresight, actions: readonly Action[]): boolean {
  const start = sampleState(world, view, "aftermath");
  const moved = after(world, start, actions);
  const [now, then] = [start, moved].map((state) => after(world, state, [END_TURN]));
  if (!moved || !now || !then) return false;
  return Boolean(now.choice ?? then.choice) || then.status === "lost" || moved.hp - then.hp > start.hp - now.hp;
}

/** The least HP that is lost, and the most. A gain counts below 0. */
function lossOf({ outlooks }: Preview): { least: number; most: number } {
  const { min = 0, max = 0 } = outlooks.find(({ kind, detail }) => kind === "counter" && detail === "hp") ?? {};
  return { least: -max, most: -min };
}

/**
 * Says so if ending the turn is sure to hurt more after a move than it does now, as when a clear seats two hazards
 * together. Nothing is said of a move that stops at a question, or where the turn's end may already be fatal.
 */
export function aftermathOf(foresight: Foresight, { actions, foreseen }: Move): Line[] {
  if (foreseen?.loses !== "never" || foresight.view.choice || actions[0]?.type === "EndTurn") return [];
  const { asks } = foreseen;
  if (asks && asks.kind !== "boon") return [];
  const made = asks ? [...actions, choose(...asks.options.slice(0, asks.min))] : actions;
  if (!foresight.once(["hurts", made], () => mayHurtMore(foresight, made))) return [];
  const [now, then] = [foresight.through([END_TURN]), foresight.through([...made, END_TURN])];
  if (!then || now?.loses !== "never") return [];
  if (then.loses === "surely") return [MAKES_FATAL];
  const [before, own, whole] = [lossOf(now), lossOf(foreseen), lossOf(then)];
  // Healing that finds less to heal is no loss.
  const more = whole.least - own.most - Math.max(0, before.most);
  const isExact = [before, own, whole].every(({ least, most }) => least === most);
  return more > 0 ? [hurtsMoreText(more, isExact)] : [];
}
