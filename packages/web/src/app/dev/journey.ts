import { counted } from "@walkers-wake/engine";
import type { Game } from "../../services/game.ts";
import { editionOf, modsIn } from "../../services/journey/edition.ts";
import { Journey } from "../../services/journey/journey.ts";
import { Journeys } from "../../services/journey/journeys.ts";
import type { Packs } from "../../services/packs/packs.ts";

/** Carries the Journey in progress over to a pack as it now is, as far as its actions stay legal. */
export async function openJourney(game: Game, packs: Packs): Promise<void> {
  const journeys = Journeys.of(game.saves);
  const current = await journeys.open("journey");
  const { search, hash } = game.navigation.visit;
  if (search + hash === "") game.go(current ? "journey=current" : "journey");
  const edition = current && editionOf(game.registry, modsIn(current.edition), packs);
  if (!current || !edition || edition.hash === current.edition.hash) return;
  const { log } = current.journey;
  const decks = log.setup.decks.filter((deck) => Object.hasOwn(edition.atlas.rules.decks, deck));
  const journey = Journey.from(edition.atlas, { ...log, setup: { ...log.setup, decks }, origin: undefined });
  journeys.begin("journey", edition, journey);
  game.say(`Replayed ${journey.strides.length} of ${counted(log.actions.length, "action")} under the new rules.`);
}
