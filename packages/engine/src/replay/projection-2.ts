// What the card language added to the state. The destroyed pile is left out: a run resumed from format 1 lacks its start.
import type { Card, GameState } from "../model/state.ts";
import { projectionOne } from "./projection-1.ts";

function card({ id, templateId, marks = {}, intent = 0 }: Card): unknown {
  return [id, templateId, marks, intent];
}

const ZONES = ["hand", "played", "playerTop", "playerDraw", "playerDiscard", "worldTop", "held", "keepsakes"] as const;

export function projectionTwo(state: GameState): object {
  return {
    ...projectionOne(state),
    cards: ZONES.map((zone) => state[zone].map(card)),
    counters: state.counters,
    history: state.history.map(({ moment, turn, card, counter }) => [moment, turn, card?.id ?? 0, counter ?? ""]),
    fired: state.fired.map(({ cardId, host, index, lasts }) => [cardId, host, index, lasts]),
  };
}
