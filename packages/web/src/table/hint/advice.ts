import type { Plan } from "@walkers-wake/bots";
import {
  type Action,
  branchText,
  type CardId,
  formatLine,
  type Line,
  nameOf,
  PILES,
  pileOf,
  previewText,
  type World,
} from "@walkers-wake/engine";
import { type Deed, deedsText, hintText } from "../../services/text/hint-text.ts";
import type { Foresight } from "../controls/foresight.ts";

/** A move, as it is shown. */
export interface Advice {
  readonly actions: readonly Action[];
  /** What to do with each card in hand that takes part. */
  readonly roles: ReadonlyMap<CardId, string>;
  /** The move and what it does, as a clause. */
  readonly move: Line;
  readonly text: Line;
}

export function adviceFrom(world: World, foresight: Foresight, actions: Plan): Advice {
  const { view } = foresight;
  const roles = new Map<CardId, string>();
  const names = (ids: readonly CardId[], role: string): string[] => {
    for (const id of ids) roles.set(id, role);
    return [...view.hand, ...PILES.flatMap((pile) => (pile === "hand" ? [] : pileOf(view, pile)))]
      .filter(({ id }) => ids.includes(id))
      .map(nameOf);
  };
  const deeds = actions.map((action, place): Deed => {
    if (action.type === "EndTurn") return { kind: "endTurn" };
    if (action.type !== "Choose") {
      const kind = action.type === "PlayCard" ? "play" : "discard";
      return { kind, names: names([action.cardId], kind) };
    }
    const { picks } = action;
    const choice = place === 0 ? view.choice : foresight.of(actions.slice(0, place))?.asks;
    if (!choice || picks.length === 0) return { kind: "pick", names: [] };
    if (choice.kind === "boon") return { kind: "take", names: picks.map((pick) => choice.offer?.[pick] ?? "") };
    if (choice.kind === "branch") return { kind: "branch", text: formatLine(branchText(world, choice, picks[0] ?? 0)) };
    const isTarget = actions[0]?.type !== "DiscardHazard" && place === 1 && choice.kind === "hazard";
    return { kind: isTarget ? "target" : "pick", names: names(picks, "choose") };
  });
  const foreseen = foresight.of(actions);
  const asksMore = Boolean(foreseen?.asks && foreseen.asks.kind !== "boon");
  // To take a card is to gain it, and whatever else follows would follow any answer.
  const move = deedsText(deeds, foreseen && deeds[0]?.kind !== "take" ? previewText(foreseen) : []);
  return { actions, roles, move, text: hintText(move, asksMore) };
}
