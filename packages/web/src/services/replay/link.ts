import {
  type Action,
  checkModifiers,
  DEFAULT_RUN_MODIFIERS,
  hashJson,
  RULES_VERSION,
  runModifiersSchema,
} from "@walkers-wake/engine";
import { runInfoSchema } from "@walkers-wake/progression";
import type { WorldEntry } from "@walkers-wake/worlds";
import * as z from "zod";
import { deal, Run } from "../run/run.ts";
import type { Recording } from "../run/story.ts";
import { pack, unpack } from "../saves/pack.ts";
import { Refused } from "../saves/refused.ts";

export const LINK_PREFIX = "#replay=";

const LINK_VERSION = 1;
const MOST_ACTIONS = 5000;
const MOST_BYTES = 2 ** 18;

const headerSchema = z.object({ version: z.int(), rules: z.int() });

const linkSchema = z.strictObject({
  ...headerSchema.shape,
  worldHash: z.string(),
  finalHash: z.string(),
  info: runInfoSchema,
  modifiers: runModifiersSchema,
  /** 0 ends the turn, N plays card N, -N discards it, and a list is an answer. */
  actions: z.array(z.union([z.int(), z.array(z.int().min(0))])).max(MOST_ACTIONS),
});

type Token = z.output<typeof linkSchema>["actions"][number];

function formatAction(action: Action): Token {
  if (action.type === "Choose") return [...action.picks];
  return action.type === "EndTurn" ? 0 : action.type === "PlayCard" ? action.cardId : -action.cardId;
}

function parseAction(token: Token): Action {
  if (Array.isArray(token)) return { type: "Choose", picks: token };
  return token === 0
    ? { type: "EndTurn" }
    : { type: token > 0 ? "PlayCard" : "DiscardHazard", cardId: Math.abs(token) };
}

/** The part of a link after the page's address. Being a fragment, it is never sent to any server. */
export async function formatLink({ world }: WorldEntry, { story, finalHash }: Recording): Promise<string> {
  const { rulesVersion, info, opening, actions } = story;
  const isChanged = ([name, value]: [string, unknown]): boolean =>
    hashJson(value) !== hashJson(Reflect.get(DEFAULT_RUN_MODIFIERS, name));
  const modifiers = Object.fromEntries(Object.entries(opening.modifiers).filter(isChanged));
  const link = {
    version: LINK_VERSION,
    rules: rulesVersion,
    worldHash: hashJson(world),
    finalHash,
    info,
    modifiers,
    actions: actions.map(formatAction),
  };
  return LINK_PREFIX + (await pack(link)).toBase64({ alphabet: "base64url", omitPadding: true });
}

const DAMAGED = "This replay link is damaged. It may have been cut short when it was copied.";

async function decode(fragment: string): Promise<unknown> {
  try {
    const text = decodeURIComponent(fragment.slice(LINK_PREFIX.length));
    return await unpack(Uint8Array.fromBase64(text, { alphabet: "base64url" }), MOST_BYTES);
  } catch {
    throw new Refused(DAMAGED);
  }
}

/** Plays a link through and checks where it ends, so that it is shown rightly or not at all. */
export async function parseLink(
  fragment: string,
  findVersion: (worldId: string, hash: string) => Promise<WorldEntry | null>,
): Promise<{ entry: WorldEntry; recording: Recording }> {
  const data = await decode(fragment);
  const header = headerSchema.safeParse(data).data;
  if (header && (header.version !== LINK_VERSION || header.rules !== RULES_VERSION)) {
    throw new Refused("This replay was made with another version of the rules, so it cannot be played here.");
  }
  const link = linkSchema.safeParse(data).data;
  if (!link) throw new Refused(DAMAGED);
  const entry = await findVersion(link.info.worldId, link.worldHash);
  if (!entry)
    throw new Refused(
      `This replay was made with another version of “${link.info.worldName.slice(0, 40)}”, so it cannot be played here.`,
    );
  if (checkModifiers(entry.world, link.modifiers).length > 0) throw new Refused(DAMAGED);
  const run = new Run(entry.world, deal(entry.world, link.info, link.modifiers));
  if (link.actions.some((token) => run.dispatch(parseAction(token))) || run.recording.finalHash !== link.finalHash)
    throw new Refused(DAMAGED);
  return { entry, recording: run.recording };
}
