import { readStored } from "@walkers-wake/engine";
import { type Finished, type Profile, RUN_RECORD, type RunInfo, type RunRecord } from "@walkers-wake/progression";
import { versionOf, type WorldEntry, type WorldRegistry } from "@walkers-wake/worlds";
import { Mods } from "../mods/mods.ts";
import { onPictureRead } from "../mods/pictures.ts";
import type { Run } from "../run/run.ts";
import type { Recording } from "../run/story.ts";
import type { Change } from "./connection.ts";
import { Database } from "./database.ts";
import { SLOTS, type SlotName } from "./formats.ts";
import type { JourneyShelf } from "./journey-shelf.ts";
import { type Loaded, load, type Notice } from "./load.ts";
import { patiently } from "./patience.ts";
import { Persistence } from "./persistence.ts";
import { Refused } from "./refused.ts";
import { packReplay, unpackReplay } from "./replays.ts";
import type { RunShelf } from "./run-shelf.ts";
import { countRun, storingFinished, storingWorld, suspendedOf } from "./storing.ts";
import { recall, remember } from "./told.ts";
import { findVersion, type Missing } from "./versions.ts";

/** A run that is saved as it is played. */
export interface SavedRun {
  readonly slot: SlotName;
  readonly entry: WorldEntry;
  readonly run: Run;
  /** Set as the run ends. It gives null for one that counts for nothing. */
  ended?: Promise<Finished | null>;
}

/** The player's profile, runs and history. Whatever is read from here is current, whether or not storage is working. */
export class Saves {
  profile: Profile;
  notices: readonly Notice[];
  readonly runs: Partial<Record<SlotName, SavedRun>> = {};
  readonly journeys: JourneyShelf;
  onChange: () => void = () => {};
  private readonly shelf: RunShelf;

  private constructor(
    readonly database: Database,
    readonly mods: Mods,
    readonly persistence: Persistence,
    { profile, notices, slots, shelf, journeys }: Loaded,
  ) {
    this.profile = profile;
    this.notices = notices;
    this.shelf = shelf;
    this.journeys = journeys;
    const changed = (): void => this.onChange();
    database.onTrouble = changed;
    persistence.onChange = changed;
    onPictureRead(changed);
    database.onEmptied = () => {
      this.setProfile(this.profile);
      this.write([...Object.values(this.runs).flatMap((saved) => this.storing(saved)), ...journeys.changes]);
    };
    for (const slot of SLOTS) if (slots[slot]) this.follow(slot, slots[slot].entry, slots[slot].run);
    mods.follow(this.runs);
  }

  /** It neither rejects nor hangs: whatever is wrong is in `notices`, or in the database's `trouble`. */
  static async open(registry: WorldRegistry): Promise<Saves> {
    const persistence = new Persistence();
    const database = await Database.open();
    const mods = await Mods.open(database, registry);
    const saves = new Saves(database, mods, persistence, await load(database, mods));
    // The tab may have been closed between a run's last action and its record.
    for (const saved of Object.values(saves.runs)) {
      if (saved.run.position.view.status !== "playing") await saves.finish(saved).catch(reportError);
    }
    const imported = recall("import");
    if (imported) {
      remember("import", null);
      saves.notify(imported);
      persistence.ask();
    }
    return saves;
  }

  setProfile(profile: Profile): void {
    this.profile = profile;
    this.write([{ store: "current", key: "profile", value: profile }]);
  }

  /** Starts saving a run. Any run in the main slot must have been finished first. */
  begin(slot: SlotName, entry: WorldEntry, run: Run): SavedRun {
    const saved = this.follow(slot, entry, run);
    this.write(this.storing(saved));
    this.mods.dropUnheld();
    this.persistence.ask();
    return saved;
  }

  /** Records a run that is over, or abandons one that is not. However often it is called, this happens once. */
  finish(saved: SavedRun): Promise<Finished | null> {
    saved.ended ??= this.record(saved);
    this.onChange();
    return saved.ended;
  }

  /** Up to `count` records, newest first, from the one with id `from`. */
  async history(from: number, count: number): Promise<RunRecord[]> {
    const stored = from < 1 ? [] : (await this.database.all("records", [from - count + 1, from])).found.values();
    return [...stored].flatMap((record) => readStored(RUN_RECORD, record).value ?? []).sort((a, b) => b.id - a.id);
  }

  async replay(record: RunRecord): Promise<{ entry: WorldEntry; recording: Recording }> {
    const { worldHash, recording } = await this.database
      .get("replays", record.id)
      .then(unpackReplay)
      .catch(() => Promise.reject(new Refused("This run’s replay could not be read.")));
    const entry = await this.findVersion(record, worldHash);
    if (typeof entry === "string") throw new Refused("This run’s replay is missing its world.");
    return { entry, recording };
  }

  findVersion(info: RunInfo, hash: string): Promise<WorldEntry | Missing> {
    return findVersion(this.database, this.mods.registry.get(info.worldId), info, hash);
  }

  notify(text: string): void {
    this.notices = [...this.notices.filter((notice) => notice.text !== text), { text }];
    this.onChange();
  }

  dismissNotices(): void {
    for (const notice of this.notices) notice.onDismiss?.();
    this.notices = [];
    this.onChange();
  }

  /** All that it takes to resume a run. */
  private storing(saved: SavedRun): Change[] {
    return [...this.shelf.put(saved.slot, suspendedOf(saved)), storingWorld(saved)];
  }

  private follow(slot: SlotName, entry: WorldEntry, run: Run): SavedRun {
    const saved: SavedRun = { slot, entry, run };
    this.runs[slot] = saved;
    run.subscribe(({ status }, events) => {
      if (saved.ended || this.runs[slot] !== saved) return;
      this.database.write(this.shelf.update(slot, suspendedOf(saved)));
      if (status !== "playing") this.finish(saved);
      // By a second act, there is progress to lose.
      else if (events?.some(({ type }) => type === "ActStarted")) this.onChange();
    });
    return saved;
  }

  private async record(saved: SavedRun): Promise<Finished | null> {
    const { slot, entry, run } = saved;
    // A run that has no replay still counts.
    const replay = await patiently(packReplay(versionOf(entry).hash, run.recording)).catch(() => undefined);
    const finished = countRun(this.profile, saved);
    const changes = finished ? storingFinished(finished.record.id, finished, replay) : [];
    this.profile = finished?.profile ?? this.profile;
    if (this.runs[slot] === saved) {
      delete this.runs[slot];
      changes.push(...this.shelf.clear(slot));
    }
    await this.write(changes);
    this.mods.dropUnheld();
    return finished;
  }

  /** Changes that are given together are stored together. */
  write(changes: readonly Change[]): Promise<void> {
    const stored = this.database.write(changes);
    this.onChange();
    return stored;
  }
}
