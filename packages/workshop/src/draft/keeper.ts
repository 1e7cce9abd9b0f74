import type { PackageFiles } from "@walkers-wake/worlds/package";
import type { Bytes } from "../json/text.ts";
import { aboutOf } from "./about.ts";
import { Draft } from "./draft.ts";
import { changedPaths, historyOf, storedHistory } from "./history.ts";
import type { DraftHeader, Shelf, StoredDraft } from "./shelf.ts";

const NOTHING: PackageFiles = new Map();

function freshId(): string {
  return (crypto.getRandomValues(new Uint32Array(1))[0] ?? 0).toString(36);
}

function changesFrom(old: PackageFiles, files: PackageFiles): Map<string, Bytes | null> {
  return new Map(changedPaths(old, files).map((path) => [path, files.get(path) ?? null]));
}

/** `files`, with each that has not changed as the very bytes that `old` has, so that nothing is read or decoded again. */
function sharing(old: PackageFiles, files: PackageFiles): PackageFiles {
  const isAlike = (a: Bytes, b: Bytes): boolean => a.length === b.length && a.every((byte, at) => byte === b[at]);
  const shared = new Map(
    [...files].map(([path, bytes]) => {
      const known = old.get(path);
      return [path, known && isAlike(known, bytes) ? known : bytes];
    }),
  );
  return changedPaths(old, shared).length > 0 ? shared : old;
}

/** Saves a draft after each change, and follows what other tabs save. */
export class Keeper {
  readonly draft: Draft;
  id: string;
  /** Whether the last write failed. All that is owed goes with the next. */
  isFailing = false;
  /** Whether another tab saved first, so that this one's work went into a draft of its own. */
  hasForked = false;
  onChange: () => void = () => {};
  /** It settles when all that has been asked so far is done. */
  idle: Promise<void> = Promise.resolve();
  private stored: PackageFiles;
  private storedBaseline: PackageFiles | null;
  private revision: number;
  private origin: DraftHeader["origin"];
  private readonly stops: (() => void)[];

  private constructor(
    private readonly shelf: Shelf,
    { id, revision, files, origin, history }: Omit<StoredDraft, "name" | "savedAt">,
  ) {
    [this.id, this.revision, this.stored] = [id, revision, revision > 0 ? files : NOTHING];
    this.draft = new Draft(files, historyOf(files, history));
    [this.origin, this.storedBaseline] = [origin, this.draft.baseline];
    this.stops = [
      this.draft.subscribe(() => this.save()),
      shelf.watch((changed) => changed === this.id && this.catchUp()),
    ];
  }

  /** It works, unsaved, even where nothing can be stored. */
  static async create(shelf: Shelf, files: PackageFiles, words = "Started"): Promise<Keeper> {
    const keeper = new Keeper(shelf, { id: freshId(), revision: 0, files, origin: { words, at: Date.now() } });
    await keeper.save();
    return keeper;
  }

  static async open(shelf: Shelf, id: string): Promise<Keeper | undefined> {
    const stored = await shelf.read(id);
    return stored && new Keeper(shelf, stored);
  }

  get isSaved(): boolean {
    return this.stored === this.draft.files;
  }

  save(): Promise<void> {
    return this.inTurn(() => this.write());
  }

  /** Takes what another tab has saved, as a step that can be undone. */
  catchUp(): Promise<void> {
    return this.inTurn(async () => {
      const found = await this.shelf.read(this.id).catch(() => undefined);
      if (!found || found.revision === this.revision || !this.isSaved) return;
      [this.revision, this.stored] = [found.revision, sharing(this.stored, found.files)];
      this.draft.change(this.stored, "another tab");
    });
  }

  close(): void {
    for (const stop of this.stops) stop();
  }

  private inTurn(job: () => Promise<void>): Promise<void> {
    this.idle = this.idle.then(job);
    return this.idle;
  }

  private async write(): Promise<void> {
    const { id, origin, draft } = this;
    const { files, name, baseline } = draft;
    if (this.isSaved && baseline === this.storedBaseline) return;
    const header = { id, name, origin, about: aboutOf(files), revision: this.revision + 1, savedAt: Date.now() };
    const isStored = await this.shelf
      .write(header, changesFrom(this.stored, files), storedHistory(files, draft))
      .catch(() => null);
    // A baseline alone is not worth a second draft.
    if (isStored === false && this.isSaved) return;
    if (isStored === false) {
      this.origin = { words: "Split from another tab’s", at: Date.now() };
      [this.id, this.revision, this.stored, this.hasForked] = [freshId(), 0, NOTHING, true];
      return this.write();
    }
    if (isStored) [this.revision, this.stored, this.storedBaseline] = [header.revision, files, baseline];
    this.isFailing = !isStored;
    this.onChange();
  }
}
