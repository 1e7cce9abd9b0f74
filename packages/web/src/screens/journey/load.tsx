import { dailySetup } from "@walkers-wake/bots";
import { createJourney, placeOf } from "@walkers-wake/journey";
import { journeySetupOf } from "@walkers-wake/progression";
import type { Pack } from "@walkers-wake/worlds/packs";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { today } from "../../services/daily.ts";
import type { Game } from "../../services/game.ts";
import { type Edition, editionOf } from "../../services/journey/edition.ts";
import { Journey } from "../../services/journey/journey.ts";
import { Journeys, type SavedJourney } from "../../services/journey/journeys.ts";
import { tried } from "../../services/packs/trial.ts";
import type { JourneyRequest, ScreenProps } from "../../services/route/visit.ts";
import { freshSeed } from "../../services/run/seed.ts";
import { Outset } from "./outset.tsx";
import { planJourney } from "./plan.ts";
import { ConfirmJourney, OfferJourney, PickSeed } from "./questions.tsx";

type Screen = () => JSX.Element;

/** The table's code is fetched only once there is a Journey to show. */
const loadScreens = (): Promise<typeof import("./journey-screen.tsx")> => import("./journey-screen.tsx");

async function loadPlay(edition: Edition, journey: Journey, begin: () => Promise<SavedJourney>): Promise<Screen> {
  return (await loadScreens()).loadPlay(edition, journey.view, begin);
}

/** Until its first screen is ready, the new Journey is not saved, and the one that it replaces is not abandoned. */
function loadNew(game: Game, { seed, depth, mods, daily }: JourneyRequest, old: SavedJourney | null): Promise<Screen> {
  const journeys = Journeys.of(game.saves);
  const edition = editionOf(game.registry, mods, daily ? undefined : game.saves.mods.packs);
  const setup = daily ? dailySetup(edition.atlas, daily) : journeySetupOf(game.saves.profile, edition.atlas, depth);
  const journey = new Journey(edition.atlas, { seed, setup, ...(daily && { daily }) });
  return loadPlay(edition, journey, async () => {
    const earned = old && (await loadScreens()).earnedByLeaving(await journeys.finish(old));
    if (earned) game.say(earned);
    return journeys.begin("journey", edition, journey);
  });
}

function leaving(game: Game, place: string, message?: string): Screen {
  return () => {
    useLayoutEffect(() => game.redirect(place, message), []);
    return <p class="notice" />;
  };
}

/** A pack from the Workshop, with every deck and find open. It is practice, and is not saved. */
async function loadDraft({ registry }: Game, pack: Pack, card = ""): Promise<Screen> {
  const { Stacks } = await import("../../services/packs/stacks.ts");
  const edition = editionOf(registry, [], new Stacks([pack]));
  const { atlas } = edition;
  const isCarried = ["player", "keepsake"].includes(atlas.templates[card]?.kind ?? "");
  // A deck that is the only one is chosen at once, and the card can then join it.
  const setup = { depth: 0, locked: [], decks: Object.keys(atlas.rules.decks).slice(0, isCarried ? 1 : undefined) };
  const { state } = createJourney(atlas, freshSeed(), setup);
  const place = placeOf(atlas, card);
  const origin = isCarried ? { ...state, [place]: [...state[place], card] } : undefined;
  const journey = new Journey(edition.atlas, { seed: state.seed, setup, ...(origin && { origin }) });
  return loadPlay(edition, journey, async () => ({ slot: "practice journey", edition, journey }));
}

export async function loadJourney(game: Game, { id }: ScreenProps): Promise<Screen> {
  const { saves, registry, navigation } = game;
  const { visit } = navigation;
  if (/^\d{1,9}$/.test(id)) return (await loadScreens()).loadPast(saves, Number(id));
  if (id === "draft") return tried.pack ? loadDraft(game, tried.pack, tried.card) : leaving(game, "workshop");
  const current = await Journeys.of(saves).open(id === "practice" ? "practice journey" : "journey");
  const plan = planJourney({ visit, registry, profile: saves.profile, current, today: today() }, id);
  if (plan.to === "outset") return Outset;
  if (plan.to === "confirm") return () => <ConfirmJourney {...plan} />;
  if (plan.to === "pickSeed") return () => <PickSeed {...plan} />;
  if (plan.to === "offer") return () => <OfferJourney {...plan} />;
  if (plan.to === "leave") return leaving(game, plan.place, plan.message);
  if (plan.to === "resume") return loadPlay(plan.saved.edition, plan.saved.journey, async () => plan.saved);
  if (plan.message) game.say(plan.message);
  return loadNew(game, plan.request, current);
}
