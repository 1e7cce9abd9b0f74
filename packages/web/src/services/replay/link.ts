import {
  type Action,
  checkModifiers,
  DEFAULT_RUN_MODIFIERS,
  FORMAT_VERSION,
  type Format,
  hasHash,
  hashJson,
  isKnownVersion,
  RULES_VERSION,
  readStored,
  runModifiersSchema,
} from "@walkers-wake/engine";
import { type RunInfo, runInfoSchema } from "@walkers-wake/progression";
import { versionOf, type WorldEntry, type WorldRegistry } from "@walkers-wake/worlds";
import * as z from "zod";
import { deal, Run } from "../run/run.ts";
import type { Recording } from "../run/story.ts";
import { pack, TooLarge, unpack } from "../saves/pack.ts";
import { Refused } from "../saves/refused.ts";
import type { Missing } from "../saves/versions.ts";

export const LINK_PREFIX = "#replay=";
export const JOURNEY_LINK_PREFIX = "#journey=";
export const WORLD_LINK_PREFIX = "#world=";

export const MOST_ACTIONS = 5000;
const MOST_BYTES = 2 ** 18;

const headerSchema = z.object({ version: z.int(), rules: z.int() });

/** 0 ends the turn, N plays card N, -N discards it, and a list is an answer. */
export const tokenSchema = z.union([z.int(), z.array(z.int().min(0))]);

/** What every link has. */
export const LINK_FIELDS = { ...headerSchema.shape, worldHash: z.string(), finalHash: z.string() };

const linkSchema = z.strictObject({
  ...LINK_FIELDS,
  info: runInfoSchema,
  modifiers: runModifiersSchema,
  /** With add-on packs: how its world differs from one that the game has. */
  patch: z.unknown().optional(),
  actions: z.array(tokenSchema).max(MOST_ACTIONS),
});

type Link = z.output<typeof linkSchema>;
type Token = z.output<typeof tokenSchema>;

const LINK: Format<Link> = { schema: linkSchema, layout: { info: "info", modifiers: "modifiers" } };

export function formatAction(action: Action): Token {
  if (action.type === "Choose") return [...action.picks];
  return action.type === "EndTurn" ? 0 : action.type === "PlayCard" ? action.cardId : -action.cardId;
}

export function parseAction(token: Token): Action {
  if (Array.isArray(token)) return { type: "Choose", picks: token };
  return token === 0
    ? { type: "EndTurn" }
    : { type: token > 0 ? "PlayCard" : "DiscardHazard", cardId: Math.abs(token) };
}

/** The part of a link after the page's address. Being a fragment, it is never sent to any server. */
export async function packLink(prefix: string, link: object): Promise<string> {
  return prefix + (await pack(link)).toBase64({ alphabet: "base64url", omitPadding: true });
}

export function addressOf(fragment: string): string {
  return location.origin + location.pathname + fragment;
}

const loadPatches = (): Promise<typeof import("../packs/patch.ts")> => import("../packs/patch.ts");

export async function formatLink(entry: WorldEntry, { story, finalHash }: Recording): Promise<string> {
  const { rulesVersion, info, opening, actions } = story;
  const isChanged = ([name, value]: [string, unknown]): boolean =>
    hashJson(value) !== hashJson(Reflect.get(DEFAULT_RUN_MODIFIERS, name));
  const modifiers = Object.fromEntries(Object.entries(opening.modifiers).filter(isChanged));
  const link = {
    version: FORMAT_VERSION,
    rules: rulesVersion,
    worldHash: versionOf(entry).hash,
    finalHash,
    info,
    modifiers,
    actions: actions.map(formatAction),
    ...(entry.world.packs && { patch: (await loadPatches()).patchOf(entry) }),
  };
  return packLink(LINK_PREFIX, link);
}

const DAMAGED = "This replay link is damaged. It may have been cut short when it was copied.";

const TOO_LARGE = "This replay link is damaged: it holds more than any link can.";

export const NEWER = "This replay is from a newer version of the game. Reload the page to update.";

/** A link that was pasted into a message may have been wrapped, and have punctuation after it. */
function payloadOf(fragment: string): string {
  const text = [...new URLSearchParams(fragment.slice(1)).values()][0] ?? "";
  // Gzip ends with the high bytes of a length, which are 0, so a payload ends in "A".
  return /^[\w-]*A/.exec(text.replace(/\s/g, ""))?.[0] ?? "";
}

/** What `packLink` was given. Rejects if it is damaged, or holds more than `mostBytes`. */
export async function unpackLink(fragment: string, mostBytes: number): Promise<unknown> {
  return unpack(Uint8Array.fromBase64(payloadOf(fragment), { alphabet: "base64url" }), mostBytes);
}

async function decode(fragment: string): Promise<unknown> {
  try {
    return await unpackLink(fragment, MOST_BYTES);
  } catch (error) {
    throw new Refused(error instanceof TooLarge ? TOO_LARGE : DAMAGED);
  }
}

/** What a fragment holds, or a refusal. */
export async function readLink<T>(format: Format<T>, fragment: string): Promise<T> {
  const data = await decode(fragment);
  const header = headerSchema.safeParse(data).data;
  if (!header) throw new Refused(DAMAGED);
  if (header.version > FORMAT_VERSION || header.rules > RULES_VERSION) throw new Refused(NEWER);
  if (!isKnownVersion(header.version, FORMAT_VERSION) || !isKnownVersion(header.rules, RULES_VERSION))
    throw new Refused("This replay was made with another version of the rules, so it cannot be played here.");
  const link = readStored(format, data, header.version).value;
  if (!link) throw new Refused(DAMAGED);
  return link;
}

function whyMissing(missing: Missing, { worldName, isMod }: RunInfo): string {
  const name = `“${worldName.slice(0, 40)}”`;
  if (missing === "unreachable") return `This replay needs another version of ${name}. Go online, and try again.`;
  if (!isMod) return `This replay needs a version of ${name} that this game does not have. Reload the page to update.`;
  return missing === "world"
    ? `This replay needs the mod ${name}, which is not installed. Add it in Mods, and open the link again.`
    : `This replay was made with another version of the mod ${name}. Install that one, and open the link again.`;
}

/** Plays a link through and checks where it ends, so that it is shown rightly or not at all. */
export async function parseLink(
  fragment: string,
  findVersion: (info: RunInfo, hash: string) => Promise<WorldEntry | Missing>,
  installed?: WorldRegistry,
): Promise<{ entry: WorldEntry; recording: Recording }> {
  const link = await readLink(LINK, fragment);
  const find = (hash: string): Promise<WorldEntry | Missing> => findVersion(link.info, hash);
  const entry = await (link.patch
    ? (await loadPatches()).findPatched(link.patch, link.worldHash, find, installed?.get(link.info.worldId))
    : find(link.worldHash));
  if (!entry || (typeof entry !== "string" && hashJson(entry.world.packs ?? []) !== hashJson(link.info.packs ?? [])))
    throw new Refused(DAMAGED);
  if (typeof entry === "string") throw new Refused(whyMissing(entry, link.info));
  if (checkModifiers(entry.world, link.modifiers).length > 0) throw new Refused(DAMAGED);
  const run = new Run(entry.world, deal(entry.world, link.info, link.modifiers));
  if (link.actions.some((token) => run.dispatch(parseAction(token))) || !hasHash(run.progress.state, link.finalHash))
    throw new Refused(DAMAGED);
  return { entry, recording: run.recording };
}
