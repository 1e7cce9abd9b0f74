import { BOTS, type BotName, playJourney } from "@walkers-wake/bots";
import { DEFAULT_SETUP, type JourneyState, type Setup } from "@walkers-wake/journey";
import { journeySetupOf, type Profile } from "@walkers-wake/progression";
import { type Edition, editionOf } from "../../packages/web/src/services/journey/edition.ts";
import { replayFileOf } from "../../packages/web/src/services/journey/file.ts";
import type { Log } from "../../packages/web/src/services/journey/formats.ts";
import { Journey } from "../../packages/web/src/services/journey/journey.ts";
import { Journeys } from "../../packages/web/src/services/journey/journeys.ts";
import { formatJourneyLink } from "../../packages/web/src/services/journey/link.ts";
import type { Saves } from "../../packages/web/src/services/saves/saves.ts";

const MOST_TRIES = 200;

/** The first of a bot's Journeys that ends as is wanted. */
export function findJourney(
  { atlas }: Edition,
  bot: BotName,
  setup: Setup,
  isWanted: (end: JourneyState) => boolean,
): Log {
  for (let attempt = 0; attempt < MOST_TRIES; attempt++) {
    const seed = `released ${attempt}`;
    const { state, actions } = playJourney(atlas, BOTS[bot], seed, setup);
    if (isWanted(state)) return { seed, setup, actions, hints: 0 };
  }
  throw new Error(`No Journey by the ${bot} bot ended as a fixture needs.`);
}

/** A win, and a loss with each deck, from the deepest depth up, with the locks of this profile. */
function chooseJourneys(edition: Edition, profile: Profile): Map<string, Log> {
  const { rules } = edition.atlas;
  const losses = Object.keys(rules.decks).map((deck, place): [string, Log] => {
    const depth = Math.max(0, rules.depths.length - 2 * place);
    const setup = { ...journeySetupOf(profile, edition.atlas, 0), depth, decks: [deck] };
    return [`lost-${deck}`, findJourney(edition, "random", setup, ({ status }) => status === "lost")];
  });
  return new Map([
    ["won", findJourney(edition, "planner", DEFAULT_SETUP, ({ status }) => status === "won")],
    ...losses,
  ]);
}

/** Finishes some Journeys in `saves`, and leaves one suspended in each slot. Gives their links and files, by path. */
export async function recordJourneys(saves: Saves, modId: string): Promise<Map<string, string>> {
  const journeys = Journeys.of(saves);
  const finish = async (edition: Edition, log: Log): Promise<Journey> => {
    const journey = Journey.from(edition.atlas, log);
    await journeys.finish(journeys.begin("journey", edition, journey));
    return journey;
  };
  const [shipped, modded] = [editionOf(saves.mods.registry), editionOf(saves.mods.registry, [modId])];
  const logs = chooseJourneys(shipped, saves.profile);
  const links: string[] = [];
  for (const [name, log] of logs) {
    const journey = await finish(shipped, log);
    links.push(`${name} ${journey.recording.finalHash} ${await formatJourneyLink(shipped, journey)}\n`);
  }
  const inMod = ({ status, route }: JourneyState): boolean => status === "lost" && route[0]?.world === modId;
  const [won, withMod] = [logs.get("won") as Log, findJourney(modded, "random", DEFAULT_SETUP, inMod)];
  const files = new Map([
    ["journeys/links.txt", links.join("")],
    ["journeys/won.replay", replayFileOf(Journey.from(shipped.atlas, won))],
    [`journeys/${modId}.replay`, replayFileOf(await finish(modded, withMod))],
  ]);
  const halfOf = ({ atlas }: Edition, log: Log): Journey =>
    Journey.from(atlas, { ...log, actions: log.actions.slice(0, log.actions.length >> 1) });
  journeys.begin("journey", shipped, halfOf(shipped, won));
  journeys.begin("practice journey", modded, halfOf(modded, withMod));
  return files;
}
