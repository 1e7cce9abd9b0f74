import type { Profile } from "@walkers-wake/progression";
import type { SavedJourney } from "../../services/journey/journeys.ts";
import { costOfGivingUp } from "../../services/saves/giving-up.ts";

export function costOfLeaving({ slot, journey }: SavedJourney, { journeys }: Profile): string {
  if (slot !== "journey") return "It is practice, so nothing is recorded.";
  if (journey.view.route.length === 0) return "It has entered no world, so nothing is recorded.";
  return costOfGivingUp("Journey", journeys, journey.outset.daily);
}
