import { listActions, type PlayerView, Random, seedStream } from "@walkers-wake/engine";
import { type Bot, MOST_ANSWERS } from "../bot.ts";

/** The dice are hashed from the view: ones that came from the run's seed would be knowledge of it. */
function diceFor({ turn, hp, energy, playsThisTurn, hand, stack }: PlayerView): Random {
  let text = `${turn} ${hp} ${energy} ${playsThisTurn} ${stack.length}`;
  for (const card of hand) text += ` ${card.id}${card.templateId?.[0] ?? ""}`;
  return new Random(seedStream(text, "bot"));
}

/** Takes any legal action, each as likely as the next. */
export const random: Bot = (_, view, available) => [diceFor(view).pick(listActions(available, MOST_ANSWERS))];
