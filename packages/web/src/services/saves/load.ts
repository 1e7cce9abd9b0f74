import { isNewer, readStored } from "@walkers-wake/engine";
import { NEW_PROFILE, PROFILE, type Profile } from "@walkers-wake/progression";
import { versionOf, type WorldEntry } from "@walkers-wake/worlds";
import type { Mods } from "../mods/mods.ts";
import { Run } from "../run/run.ts";
import type { Change, Key } from "./connection.ts";
import type { Database } from "./database.ts";
import { fitsWorld, keeping, SLOTS, type SlotName, SUSPENDED } from "./formats.ts";
import { JOURNEY_SLOTS, JourneyShelf, slotOf } from "./journey-shelf.ts";
import { EVERY_KEY } from "./reading.ts";
import { isPartOf, joinRun, RunShelf } from "./run-shelf.ts";
import { salvageProfile } from "./salvage.ts";
import { recall, remember } from "./told.ts";
import { findStored } from "./versions.ts";

export interface Notice {
  readonly text: string;
  onDismiss?(): void;
}

export interface Loaded {
  profile: Profile;
  readonly slots: Partial<Record<SlotName, { readonly entry: WorldEntry; readonly run: Run }>>;
  shelf: RunShelf;
  journeys: JourneyShelf;
  /** What the player should be told of it. */
  readonly notices: Notice[];
}

interface Loading extends Loaded {
  readonly database: Database;
  readonly mods: Mods;
  readonly repairs: Change[];
}

const KEPT = "The original is kept in Save data.";
const RUN_NAMES = {
  main: "suspended run",
  practice: "practice run",
  journey: "suspended Journey",
  "practice journey": "practice Journey",
} as const;

function unreadNotice(slot: keyof typeof RUN_NAMES): Notice {
  const kind = slotOf(slot) ? "Journey" : "run";
  return { text: `Your ${RUN_NAMES[slot]} could not be read. Reload to try again: a new ${kind} will replace it.` };
}

function versionNotices(slot: SlotName, entry: WorldEntry, today: WorldEntry | undefined): Notice[] {
  const [hash, todaysHash] = [versionOf(entry).hash, today && versionOf(today).hash];
  const change = `${hash} ${todaysHash}`;
  if (entry.world.packs || hash === todaysHash || recall(slot) === change) return [];
  const what = today ? "has changed" : "is no longer in the game";
  const text = `${entry.meta.name} ${what}. Your run goes on in the version that it started in.`;
  return [{ text, onDismiss: () => remember(slot, change) }];
}

async function loadProfile(loading: Loading, stored: unknown): Promise<void> {
  const { database, mods, repairs, notices } = loading;
  const profile = readStored(PROFILE, stored).value;
  const salvaged = profile ? null : await salvageProfile(database, mods.registry);
  loading.profile = profile ?? salvaged ?? NEW_PROFILE;
  if (profile || (stored === undefined && !salvaged)) return;
  if (stored !== undefined) repairs.push(keeping("profile", stored));
  repairs.push({ store: "current", key: "profile", value: loading.profile });
  notices.push({
    text: "Your profile could not be read. It was rebuilt from your run history, with every fragment refunded.",
  });
}

/** Rejects if its world cannot be read now. That may pass, so the run is then left where it is. */
async function loadSlot(loading: Loading, slot: SlotName, current: ReadonlyMap<Key, unknown>): Promise<void> {
  const { database, mods, repairs, notices, slots, shelf } = loading;
  const joined = joinRun(slot, current);
  const stored = current.has(slot) ? current.get(slot) : joined;
  if (stored === undefined) return;
  if (current.has(slot) && joined !== undefined) {
    repairs.push(keeping(slot, joined), ...shelf.clear(slot), { store: "current", key: slot, value: stored });
    notices.push({ text: `An earlier version of the game replaced your ${RUN_NAMES[slot]}. ${KEPT}` });
  }
  const suspended = readStored(SUSPENDED, stored).value;
  const worldId = suspended?.progress.story.info.worldId ?? "";
  const today = mods.registry.get(worldId);
  const entry = suspended && (await findStored(database, mods.heldFor(slot, worldId) ?? today, suspended.worldHash));
  if (suspended && entry && fitsWorld(suspended, entry.world)) {
    slots[slot] = { entry, run: new Run(entry.world, suspended.progress) };
    notices.push(...versionNotices(slot, entry, today));
  } else {
    repairs.push(keeping(slot, stored), ...shelf.clear(slot));
    const why = suspended && !entry ? "is missing its world" : "could not be read";
    notices.push({ text: `Your ${RUN_NAMES[slot]} ${why}. ${KEPT}` });
  }
}

/** Reads the profile and the suspended runs, and nothing that grows with the history. It never rejects. */
export async function load(database: Database, mods: Mods): Promise<Loaded> {
  const loading: Loading = {
    database,
    mods,
    profile: NEW_PROFILE,
    slots: {},
    shelf: new RunShelf(),
    journeys: new JourneyShelf(),
    notices: [],
    repairs: [],
  };
  if (database.trouble === "unread") return loading;
  const { found, failed } = await database.all("current");
  if ([...found.values()].some(isNewer)) database.stop("newer");
  if (failed.includes("profile") || failed.includes(EVERY_KEY)) database.stop("unread");
  else await loadProfile(loading, found.get("profile")).catch(() => database.stop("unread"));
  loading.shelf = new RunShelf([...found.keys(), ...failed]);
  for (const slot of SLOTS) {
    const sayUnread = (): unknown => loading.notices.push(unreadNotice(slot));
    if (failed.some((key) => key === slot || isPartOf(slot, key))) sayUnread();
    else await loadSlot(loading, slot, found).catch(sayUnread);
  }
  const unread = JOURNEY_SLOTS.filter((slot) => failed.some((key) => slotOf(key) === slot));
  loading.notices.push(...unread.map(unreadNotice));
  loading.journeys = new JourneyShelf(
    new Map([...found].filter(([key]) => !unread.some((slot) => slotOf(key) === slot))),
  );
  // Over a newer game's save these stay in memory, where an export finds them, and the save itself is untouched.
  if (loading.repairs.length > 0) await database.write(loading.repairs);
  return database.isStopped ? { ...loading, notices: [] } : loading;
}
