import { hashJson, playerView } from "@walkers-wake/engine";
import { type Finished, finishRun, type Profile, type RunRecord, runRecordSchema } from "@walkers-wake/progression";
import type { WorldEntry, WorldRegistry } from "@walkers-wake/worlds";
import { featsOpenIn } from "../mods/entry.ts";
import { Mods } from "../mods/mods.ts";
import { Run } from "../run/run.ts";
import { type Recording, recordingSchema } from "../run/story.ts";
import { type Change, Database } from "./database.ts";
import {
  FORMAT_VERSION as formatVersion,
  MOST_REPLAY_BYTES,
  SLOTS,
  type SlotName,
  storedReplaySchema,
} from "./formats.ts";
import { findVersion, type Loaded, load } from "./load.ts";
import { pack, unpack } from "./pack.ts";
import { Refused } from "./refused.ts";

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
  notices: readonly string[];
  readonly runs: Partial<Record<SlotName, SavedRun>> = {};
  onChange: () => void = () => {};

  private constructor(
    readonly database: Database,
    readonly mods: Mods,
    { profile, notices, slots }: Loaded,
  ) {
    this.profile = profile;
    this.notices = notices;
    database.onTrouble = () => this.onChange();
    for (const slot of SLOTS)
      if (slots[slot]) this.follow(slot, slots[slot].entry, new Run(slots[slot].entry.world, slots[slot].progress));
  }

  static async open(registry: WorldRegistry): Promise<Saves> {
    const database = await Database.open();
    const mods = await Mods.open(database, registry);
    const saves = new Saves(database, mods, await load(database, mods.registry));
    // The tab may have been closed between a run's last action and its record.
    for (const saved of Object.values(saves.runs)) {
      if (saved.run.position.view.status !== "playing") await saves.finish(saved);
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
    const worldHash = hashJson(entry.world);
    this.write([
      { store: "worlds", key: worldHash, value: { formatVersion, entry } },
      { store: "current", key: slot, value: { formatVersion, worldHash, progress: run.progress } },
    ]);
    // Without this, a browser that is short of space may clear the saves unasked.
    navigator.storage?.persist?.().catch(() => false);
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
    const stored = from < 1 ? [] : (await this.database.all("records", [from - count + 1, from])).values();
    return [...stored].flatMap((record) => runRecordSchema.safeParse(record).data ?? []).sort((a, b) => b.id - a.id);
  }

  async replay({ id, worldId }: RunRecord): Promise<{ entry: WorldEntry; recording: Recording }> {
    try {
      const { worldHash, data } = storedReplaySchema.parse(await this.database.get("replays", id));
      const entry = await this.findVersion(worldId, worldHash);
      if (entry)
        return {
          entry,
          recording: recordingSchema.parse(await unpack(Uint8Array.fromBase64(data), MOST_REPLAY_BYTES)),
        };
    } catch {
      throw new Refused("This run’s replay could not be read.");
    }
    throw new Refused("This run’s replay is missing its world.");
  }

  findVersion(worldId: string, hash: string): Promise<WorldEntry | null> {
    return findVersion(this.database, this.mods.registry, worldId, hash);
  }

  dismissNotices(): void {
    this.notices = [];
    this.onChange();
  }

  private follow(slot: SlotName, entry: WorldEntry, run: Run): SavedRun {
    const saved: SavedRun = { slot, entry, run };
    const worldHash = hashJson(entry.world);
    this.runs[slot] = saved;
    run.subscribe(({ status }) => {
      if (saved.ended) return;
      this.database.write([
        { store: "current", key: slot, value: { formatVersion, worldHash, progress: run.progress } },
      ]);
      if (status !== "playing") this.finish(saved);
    });
    return saved;
  }

  private async record({ slot, entry, run }: SavedRun): Promise<Finished | null> {
    const { state, story } = run.progress;
    const data = (await pack(run.recording)).toBase64();
    const ended = {
      info: story.info,
      finalState: playerView(entry.world, state),
      log: story.log,
      finishedAt: Date.now(),
    };
    const finished = slot === "main" ? finishRun(this.profile, ended, featsOpenIn(entry)) : null;
    const changes: Change[] = [{ store: "current", key: slot, value: undefined }];
    if (finished) {
      const { profile, record } = finished;
      this.profile = profile;
      changes.push(
        { store: "current", key: "profile", value: profile },
        { store: "records", key: record.id, value: record },
        { store: "replays", key: record.id, value: { formatVersion, worldHash: hashJson(entry.world), data } },
      );
    }
    delete this.runs[slot];
    await this.write(changes);
    return finished;
  }

  private write(changes: readonly Change[]): Promise<void> {
    const stored = this.database.write(changes);
    this.onChange();
    return stored;
  }
}
