import type { Path, World } from "@walkers-wake/engine";
import { isPack, type PackageFiles } from "@walkers-wake/worlds/package";
import { check, type Report } from "./check.ts";
import { withField } from "./files.ts";
import type { History } from "./history.ts";
import { identityOf, withIdFollowing } from "./ids.ts";
import { sketchIn } from "./pack.ts";

const MOST_UNDOS = 200;
/** In milliseconds: the pause after which typing is checked, and the one that ends a step of undo. */
const [CHECK_AFTER, NEW_STEP_AFTER] = [300, 1500];

/** A world that is being made: its files, their history, and what is wrong with them. */
export class Draft implements History {
  /** Never changed in place, so that one version can be told from another by identity. */
  files: PackageFiles;
  /** As of the last pause in the editing. `checked` is never behind. */
  report: Report = { value: null, problems: [] };
  readonly past: PackageFiles[];
  future: PackageFiles[];
  /** Until `pin`, the first version that had no error. */
  baseline: PackageFiles | null;
  private reported: PackageFiles | null = null;
  /** The last version that had no error. */
  private sound: PackageFiles | null = null;
  private typing: { readonly field: string; readonly at: number } | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private readonly listeners = new Set<() => void>();

  constructor(files: PackageFiles, history?: History) {
    [this.files, this.baseline] = [files, history?.baseline ?? null];
    [this.past, this.future] = [[...(history?.past ?? [])], [...(history?.future ?? [])]];
    this.checked();
  }

  get name(): string {
    return identityOf(this.files).name || "Untitled";
  }

  /** Good for words and pictures at any moment, and not for play. */
  get sketch(): World {
    return sketchIn(this.files);
  }

  get isPack(): boolean {
    return isPack(this.files);
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** It hears of each change to `files`, and of each new `report`. Returns what ends that. */
  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  checked(): Report {
    clearTimeout(this.timer);
    if (this.reported === this.files) return this.report;
    [this.report, this.reported] = [check(this.files), this.files];
    if (this.report.value) this.sound = this.files;
    this.baseline ??= this.sound;
    this.tell();
    return this.report;
  }

  /** Later edits are measured against the draft as it is now. */
  pin(): void {
    this.baseline = this.sound ?? this.baseline;
    this.tell();
  }

  /** One step of undo. Changes that follow each other in one `field` are typing, and share a step. */
  change(files: PackageFiles, field?: string): void {
    if (files === this.files) return;
    const at = Date.now();
    const goesOn = field !== undefined && this.typing?.field === field && at - this.typing.at < NEW_STEP_AFTER;
    if (!goesOn && this.past.push(this.files) > MOST_UNDOS) this.past.shift();
    this.future = [];
    this.show(files);
    this.typing = field === undefined ? null : { field, at };
  }

  /** Writes one value of a JSON file in place or, with undefined, removes it. */
  set(file: string, path: Path, value: unknown, isTyped = false): void {
    const edited = withIdFollowing(this.files, withField(this.files, file, path, value));
    this.change(edited, isTyped ? JSON.stringify([file, path]) : undefined);
  }

  undo(): void {
    this.travel(this.past, this.future);
  }

  redo(): void {
    this.travel(this.future, this.past);
  }

  private travel(from: PackageFiles[], to: PackageFiles[]): void {
    const files = from.pop();
    if (!files) return;
    to.push(this.files);
    this.show(files);
  }

  private show(files: PackageFiles): void {
    [this.files, this.typing] = [files, null];
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.checked(), CHECK_AFTER);
    this.tell();
  }

  private tell(): void {
    for (const listener of [...this.listeners]) listener();
  }
}
