import type { Plan } from "@walkers-wake/bots";
import {
  type Action,
  branchText,
  type CardId,
  formatLine,
  type Line,
  line,
  nameOf,
  PILES,
  pileOf,
  previewText,
  type World,
} from "@walkers-wake/engine";
import type { Foresight } from "../controls/foresight.ts";

/** A move, as it is shown. */
export interface Advice {
  readonly actions: readonly Action[];
  /** What to do with each card in hand that takes part. */
  readonly roles: ReadonlyMap<CardId, string>;
  readonly text: Line;
}

export function adviceFrom(world: World, foresight: Foresight, actions: Plan): Advice {
  const { view } = foresight;
  const roles = new Map<CardId, string>();
  const names = (ids: readonly CardId[], role: string): string => {
    for (const id of ids) roles.set(id, role);
    return [...view.hand, ...PILES.flatMap((pile) => (pile === "hand" ? [] : pileOf(view, pile)))]
      .filter(({ id }) => ids.includes(id))
      .map(nameOf)
      .join(" and ");
  };
  const words = actions.map((action, place) => {
    if (action.type === "EndTurn") return "end the turn";
    if (action.type !== "Choose") {
      const verb = action.type === "PlayCard" ? "play" : "discard";
      return `${verb} ${names([action.cardId], verb)}`;
    }
    const { picks } = action;
    const choice = place === 0 ? view.choice : foresight.of(actions.slice(0, place))?.asks;
    // What a discard asks comes from some other card, and is no part of it.
    const isPlay = actions[0]?.type !== "DiscardHazard";
    const lead = place === 0 ? "choose" : isPlay ? ", choosing" : ", then choose";
    if (!choice || picks.length === 0) return `${lead} nothing`;
    if (choice.kind === "boon") return `take ${picks.map((pick) => choice.offer?.[pick]).join(" and ")}`;
    if (choice.kind === "branch") return `${lead} “${formatLine(branchText(world, choice, picks[0] ?? 0))}”`;
    return `${isPlay && place === 1 && choice.kind === "hazard" ? " on" : lead} ${names(picks, "choose")}`;
  });
  const foreseen = foresight.of(actions);
  const outcome = foreseen ? previewText(foreseen) : [];
  const more = foreseen?.asks && foreseen.asks.kind !== "boon" ? " Ask again at the choice that follows." : "";
  const text = line`Hint: ${words.join("")}${outcome.length > 0 ? line` (${outcome})` : ""}.${more}`;
  return { actions, roles, text };
}
