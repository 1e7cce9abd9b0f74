import { FORMAT_VERSION, hashJson, RULES_VERSION, worldToStore } from "@walkers-wake/engine";
import {
  hashJourney,
  JOURNEY_FORMAT,
  type JourneyReplay,
  parseJourneyReplay,
  toJourneyReplay,
} from "@walkers-wake/journey";
import { formatPath } from "@walkers-wake/worlds";
import * as z from "zod";
import { NEWER } from "../replay/link.ts";
import { bytesOf, loadParser } from "../saves/pack.ts";
import { Refused } from "../saves/refused.ts";
import type { Saves } from "../saves/saves.ts";
import { type Edition, findEdition, hashAtlas, ifReadable, readEdition } from "./edition.ts";
import { Journey } from "./journey.ts";

const MOST_MEBIBYTES = 16;
const MOST_ACTIONS = 20_000;

const headerSchema = z.object({
  format: z.string(),
  formatVersion: z.number().catch(0),
  rulesVersion: z.number().catch(0),
});

/** What to do with each other kind of file that the game writes. */
const OTHER_KINDS = new Map([
  ["walkers-wake-replay", "That is a single run’s replay. Its link opens here, and its file in wake replay."],
  ["walkers-wake-save", "That is a save, not a replay. Import it in Save data."],
]);

/** The Journey must have begun from its seed. */
export function replayFileOf({ atlas, log, state }: Journey): string {
  return JSON.stringify(toJourneyReplay({ atlas, ...log }, hashJourney(state)));
}

async function readReplay(file: Blob): Promise<JourneyReplay> {
  const mostBytes = MOST_MEBIBYTES * 2 ** 20;
  if (file.size > mostBytes) throw new Refused(`That file is too large for a replay: over ${MOST_MEBIBYTES} MiB.`);
  const bytes = await bytesOf(file).catch(() => Promise.reject(new Refused("That file could not be read.")));
  const json = (await loadParser()).parseJson(bytes, mostBytes);
  if (!json.value) throw new Refused(`That file is not a replay, or is damaged. ${json.problems[0]?.message}.`);
  const header = headerSchema.safeParse(json.value.data).data;
  if (header?.format !== JOURNEY_FORMAT)
    throw new Refused(OTHER_KINDS.get(header?.format ?? "") ?? "That file is not a Journey’s replay.");
  if (header.formatVersion > FORMAT_VERSION || header.rulesVersion > RULES_VERSION) throw new Refused(NEWER);
  const { value: replay, problems } = parseJourneyReplay(json.value.data);
  const problem = problems.find(({ severity }) => severity === "error");
  if (!replay)
    throw new Refused(
      `That replay is damaged. ${`${formatPath(problem?.path ?? [])}: ${problem?.message}`.slice(0, 160)}.`,
    );
  if (replay.actions.length > MOST_ACTIONS)
    throw new Refused(`That replay is too long: over ${MOST_ACTIONS.toLocaleString("en")} actions.`);
  return replay;
}

/** Plays a file through and checks where it ends. It needs nothing to be installed, and stores nothing. */
export async function parseJourneyFile(saves: Saves, file: Blob): Promise<{ edition: Edition; journey: Journey }> {
  const { atlas, seed, setup, actions, finalHash } = await readReplay(file);
  const hash = hashAtlas(atlas);
  const worlds = atlas.guests.map(({ world }) => hashJson(worldToStore(world)));
  const [database, { registry }] = [ifReadable(saves.database), saves.mods];
  const edition =
    (await findEdition(database, registry, hash)) ??
    (await readEdition(database, registry, { formatVersion: FORMAT_VERSION, atlas, worlds }, hash));
  const journey = edition && Journey.from(edition.atlas, { seed, setup, actions, hints: 0 });
  if (!edition || journey?.strides.length !== actions.length || hashJourney(journey.state) !== finalHash)
    throw new Refused("That replay has been altered, or had its keys sorted: its moves do not lead where it says.");
  return { edition, journey };
}
