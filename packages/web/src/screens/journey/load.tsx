import { dailySetup } from "@walkers-wake/bots";
import { deckCards, type JourneyView } from "@walkers-wake/journey";
import { journeySetupOf } from "@walkers-wake/progression";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { today } from "../../services/daily.ts";
import type { Game } from "../../services/game.ts";
import { type Edition, editionOf } from "../../services/journey/edition.ts";
import { Journey } from "../../services/journey/journey.ts";
import { Journeys, type SavedJourney } from "../../services/journey/journeys.ts";
import type { JourneyRequest, ScreenProps } from "../../services/route/visit.ts";
import { Outset } from "./outset.tsx";
import { planJourney } from "./plan.ts";
import { ConfirmJourney, OfferJourney, PickSeed } from "./questions.tsx";

type Screen = () => JSX.Element;

/** The table's code is fetched only once there is a Journey to show. */
const loadScreens = (): Promise<typeof import("./journey-screen.tsx")> => import("./journey-screen.tsx");

function namedIn({ atlas }: Edition, { question, run }: JourneyView): string[] {
  if (run && !question) return [];
  if (question?.kind === "deck") return question.options.flatMap((deck) => deckCards(atlas, deck));
  return question?.kind === "offer" || question?.kind === "rework" ? [...question.options] : [];
}

async function loadPlay(edition: Edition, journey: Journey, begin: () => Promise<SavedJourney>): Promise<Screen> {
  return (await loadScreens()).loadPlay(edition, namedIn(edition, journey.view), begin);
}

/** Until its first screen is ready, the new Journey is not saved, and the one that it replaces is not abandoned. */
function loadNew(game: Game, { seed, depth, mods, daily }: JourneyRequest, old: SavedJourney | null): Promise<Screen> {
  const journeys = Journeys.of(game.saves);
  const edition = editionOf(game.registry, mods);
  const setup = daily ? dailySetup(edition.atlas, daily) : journeySetupOf(game.saves.profile, edition.atlas, depth);
  const journey = new Journey(edition.atlas, { seed, setup, ...(daily && { daily }) });
  return loadPlay(edition, journey, async () => {
    const earned = old && (await loadScreens()).earnedByLeaving(await journeys.finish(old));
    if (earned) game.say(earned);
    return journeys.begin("journey", edition, journey);
  });
}

export async function loadJourney(game: Game, { id }: ScreenProps): Promise<Screen> {
  const { saves, registry, navigation } = game;
  const { visit } = navigation;
  if (/^\d{1,9}$/.test(id)) return (await loadScreens()).loadPast(saves, Number(id));
  const current = await Journeys.of(saves).open(id === "practice" ? "practice journey" : "journey");
  const plan = planJourney({ visit, registry, profile: saves.profile, current, today: today() }, id);
  if (plan.to === "outset") return Outset;
  if (plan.to === "confirm") return () => <ConfirmJourney {...plan} />;
  if (plan.to === "pickSeed") return () => <PickSeed {...plan} />;
  if (plan.to === "offer") return () => <OfferJourney {...plan} />;
  if (plan.to === "leave")
    return () => {
      useLayoutEffect(() => game.redirect(plan.place, plan.message), []);
      return <p class="notice" />;
    };
  if (plan.to === "resume") return loadPlay(plan.saved.edition, plan.saved.journey, async () => plan.saved);
  if (plan.message) game.say(plan.message);
  return loadNew(game, plan.request, current);
}
