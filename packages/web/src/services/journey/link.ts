import { type Action, FORMAT_VERSION, type Format, type GameState, RULES_VERSION } from "@walkers-wake/engine";
import { type Atlas, hashJourney, type JourneyAction, type JourneyState, setupSchema } from "@walkers-wake/journey";
import * as z from "zod";
import {
  formatAction,
  JOURNEY_LINK_PREFIX,
  LINK_FIELDS,
  MOST_ACTIONS,
  packLink,
  parseAction,
  readLink,
  tokenSchema,
} from "../replay/link.ts";
import { Refused } from "../saves/refused.ts";
import type { Saves } from "../saves/saves.ts";
import { fetchReleased, isHash } from "../saves/versions.ts";
import { type Edition, findEdition, ifReadable, readEdition, releasedAtlasFile } from "./edition.ts";
import { Journey } from "./journey.ts";

/** `worldHash` is the Atlas's. */
const linkSchema = z.strictObject({
  ...LINK_FIELDS,
  ...setupSchema.omit({ locked: true }).shape,
  seed: z.string(),
  daily: z.iso.date().optional(),
  /** For each of the Atlas's wares, 1 if it is locked. */
  locked: z.string().regex(/^[01]*$/),
  /**
   * As in a run's link, but a card is named by its place, from 1, in the hand or among a choice's options, since small
   * numbers pack well. Text is a pick: its option, or nothing to pass, and then a space and what was left in exchange.
   */
  actions: z.array(z.union([tokenSchema, z.string().regex(/^(\d+( .+)?)?$/s)])).max(MOST_ACTIONS),
});

type Link = z.output<typeof linkSchema>;
type Token = Link["actions"][number];

const LINK: Format<Link> = { schema: linkSchema, layout: {} };

const ALTERED = "This replay link has been altered: its moves do not lead where it says.";

function renamed(
  action: Action,
  run: GameState | null,
  rename: (name: number, ids: readonly number[]) => number,
): Action {
  if (action.type === "EndTurn") return action;
  if (action.type === "Choose")
    return { ...action, picks: action.picks.map((pick) => rename(pick, run?.choice?.options ?? [])) };
  return { ...action, cardId: rename(action.cardId, run?.hand.map(({ id }) => id) ?? []) };
}

function tokenOf(action: JourneyAction, { run }: JourneyState): Token {
  if (action.type === "Pick")
    return [action.option ?? "", ...(action.swap === undefined ? [] : [action.swap])].join(" ");
  return formatAction(renamed(action, run, (id, ids) => ids.indexOf(id) + 1));
}

function actionOf(token: Token, { run }: JourneyState): JourneyAction {
  if (typeof token !== "string") return renamed(parseAction(token), run, (place, ids) => ids[place - 1] ?? -1);
  const [option, ...words] = token.split(" ");
  return { type: "Pick", option: option ? Number(option) : null, ...(words.length > 0 && { swap: words.join(" ") }) };
}

const waresOf = (atlas: Atlas): string[] => Object.keys(atlas.wares);

/** The Journey must have begun from its seed. */
export function formatJourneyLink({ hash, atlas }: Edition, { outset, strides, state }: Journey): Promise<string> {
  const { locked, ...setup } = outset.setup;
  const link: Link = {
    ...{ version: FORMAT_VERSION, rules: RULES_VERSION, worldHash: hash, finalHash: hashJourney(state) },
    ...{ seed: outset.seed, daily: outset.daily, ...setup },
    locked: waresOf(atlas)
      .map((id) => Number(locked.includes(id)))
      .join(""),
    actions: strides.map(({ action, before }) => tokenOf(action, before)),
  };
  return packLink(JOURNEY_LINK_PREFIX, link);
}

/** Today's, one that is stored here, or one that was released. */
async function findLinked(saves: Saves, hash: string): Promise<Edition> {
  const [database, { registry }] = [ifReadable(saves.database), saves.mods];
  const stored = await findEdition(database, registry, hash);
  if (stored) return stored;
  const offline = (): Promise<never> =>
    Promise.reject(new Refused("This replay needs another version of the Journey. Go online, and try again."));
  const record = isHash(hash) ? await fetchReleased(releasedAtlasFile(hash)).catch(offline) : null;
  const released = await readEdition(database, registry, record, hash);
  if (released) return released;
  throw new Refused(
    "This replay needs a version of the Journey that this game does not have. Reload the page to update, or ask for its replay file.",
  );
}

/** Plays a link through and checks where it ends, so that it is shown rightly or not at all. */
export async function parseJourneyLink(
  saves: Saves,
  fragment: string,
): Promise<{ edition: Edition; journey: Journey }> {
  const { worldHash, finalHash, seed, daily, depth, decks, locked, actions } = await readLink(LINK, fragment);
  const edition = await findLinked(saves, worldHash);
  const setup = { depth, decks, locked: waresOf(edition.atlas).filter((_, place) => locked[place] === "1") };
  const journey = new Journey(edition.atlas, { seed, setup, ...(daily && { daily }) });
  if (
    actions.some((token) => journey.dispatch(actionOf(token, journey.state))) ||
    hashJourney(journey.state) !== finalHash
  )
    throw new Refused(ALTERED);
  return { edition, journey };
}
