import { DOOR, listActions, type SeenCard, SUMMON_DOOR, THE_WALKER } from "@walkers-wake/engine";
import { type Bot, END_TURN } from "../bot.ts";
import { ratingsOf } from "../judge/ratings.ts";

/** Discards whenever it can, and spends cards only on the Door. A world that it can win is too kind. */
export const flee: Bot = (world, view, available) => {
  const { cards, hazards } = ratingsOf(world);
  const { question, discardable, playable } = available;
  const door = view.hand.find((card) => card.templateId === DOOR);
  if (question) {
    const aimsAtDoor = door && question.kind === "hazard" && question.min <= 1 && question.options.includes(door.id);
    return aimsAtDoor ? [{ type: "Choose", picks: [door.id] }] : listActions(available, 1);
  }

  const urgency = ({ templateId }: SeenCard): number =>
    templateId === THE_WALKER ? Number.MAX_VALUE : (hazards.get(templateId ?? "")?.pressure ?? 0);
  const [worst] = view.hand.filter(({ id }) => discardable.includes(id)).sort((a, b) => urgency(b) - urgency(a));
  if (worst) return [{ type: "DiscardHazard", cardId: worst.id }];

  const helps = ({ templateId }: SeenCard): boolean =>
    templateId === SUMMON_DOOR || (door !== undefined && Boolean(cards.get(templateId ?? "")?.strikes.length));
  const card = view.hand.find((held) => playable.includes(held.id) && helps(held));
  return [card ? { type: "PlayCard", cardId: card.id } : END_TURN];
};
