import { DOOR, listActions, type SeenCard, SUMMON_DOOR, THE_WALKER } from "@walkers-wake/engine";
import { type Bot, END_TURN } from "../bot.ts";
import { ratingsOf } from "../judge/ratings.ts";

/** Discards whenever it can, and spends cards only on the Door. A world that it can win is too kind. */
export const flee: Bot = (world, view, available, ratings) => {
  const { cards } = ratings ?? ratingsOf(world, view.modifiers.keepsakes);
  const { question, discardable, playable } = available;
  const door = view.hand.find((card) => card.templateId === DOOR);
  if (question) {
    const aimsAtDoor = door && question.kind === "hazard" && question.min <= 1 && question.options.includes(door.id);
    return aimsAtDoor ? [{ type: "Choose", picks: [door.id] }] : listActions(available, 1);
  }

  const oldest = discardable[0];
  const walker = view.hand.find(({ id, templateId }) => templateId === THE_WALKER && discardable.includes(id));
  if (oldest !== undefined) return [{ type: "DiscardHazard", cardId: walker?.id ?? oldest }];

  const helps = ({ templateId }: SeenCard): boolean =>
    templateId === SUMMON_DOOR || (door !== undefined && Boolean(cards.get(templateId ?? "")?.strikes));
  const card = view.hand.find((held) => playable.includes(held.id) && helps(held));
  return [card ? { type: "PlayCard", cardId: card.id } : END_TURN];
};
