import { type Batch, type Comparison, compareEndings, type Ending } from "@walkers-wake/bots";
import type { WorldPackage } from "@walkers-wake/worlds/package";
import type { Host } from "../shell/host.ts";
import { rulesOf } from "./rules.ts";

/** The bots stop at this many runs of a version, until they are asked for as many again. */
export const RUNS = 400;
/** Fewer runs than this give no figure. */
export const FEWEST_RUNS = 10;
const [BOT, SEED] = ["planner", "workshop"] as const;
/** How many versions keep their runs, so that an undo has its figure at once. */
const MOST_VERSIONS = 12;

/** In milliseconds. A worker that finishes no run in this time has failed, or some rules could keep it busy for ever. */
export const PATIENCE = 60_000;

/** One set of rules, with the runs that the bots have played under it. */
export interface Version {
  world: WorldPackage;
  readonly batch: Batch;
  /** By place. */
  readonly endings: Ending[];
  hasFailed?: boolean;
}

/** Two versions of a draft, and the bots that play the same seeds in both. They play only what is missing. */
export class Balance {
  /** What `now` is measured against: at first, the first version that it follows. */
  before: Version | undefined;
  /** The last that had no error. */
  now: Version | undefined;
  goal = RUNS;
  isPaused = false;
  /** Nothing is played for someone who only looks at the cards. */
  private isWanted = false;
  private isSeen = false;
  private readonly versions = new Map<string, Version>();
  /** What stops the worker of each version that has one. */
  private readonly playing = new Map<Version, () => void>();
  private readonly listeners = new Set<() => void>();

  constructor(private readonly playRuns: Host["playRuns"]) {}

  get isEdited(): boolean {
    return this.before !== this.now;
  }

  get hasFailed(): boolean {
    return Boolean(this.before?.hasFailed || this.now?.hasFailed);
  }

  /** How many seeds both versions have played. */
  get runs(): number {
    return Math.min(this.goal, this.before?.endings.length ?? 0, this.now?.endings.length ?? 0);
  }

  /** Those of `now`, on the seeds that both have played. */
  get endings(): readonly Ending[] {
    return this.now?.endings.slice(0, this.runs) ?? [];
  }

  get comparison(): Comparison | null {
    return this.runs < FEWEST_RUNS ? null : compareEndings(this.before?.endings ?? [], this.endings);
  }

  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  /** Takes the draft as it now is. */
  follow(world: WorldPackage): void {
    if (world === this.now?.world) return;
    const rules = rulesOf(world);
    const isBefore = this.before && rulesOf(this.before.world) === rules;
    const known = isBefore ? this.before : this.versions.get(rules);
    const version = known ?? { world, batch: { world: world.entry.world, bot: BOT, seed: SEED }, endings: [] };
    version.world = world;
    this.versions.delete(rules);
    this.versions.set(rules, version);
    if (this.versions.size > MOST_VERSIONS) this.versions.delete(this.versions.keys().next().value as string);
    if (version !== this.now) this.goal = RUNS;
    this.now = version;
    this.before ??= version;
    this.isWanted ||= this.isEdited;
    this.settle();
  }

  /** Whether anyone could see the figures. The bots wait while nobody can. */
  setSeen(isSeen: boolean): void {
    this.isSeen = isSeen;
    this.settle();
  }

  want(): void {
    this.isWanted = true;
    this.settle();
  }

  setPaused(isPaused: boolean): void {
    this.isPaused = isPaused;
    this.settle();
  }

  /** Later edits are measured against the draft as it is now. */
  pin(): void {
    this.before = this.now;
    this.settle();
  }

  playMore(): void {
    this.goal += RUNS;
    this.setPaused(false);
  }

  retry(): void {
    for (const version of [this.before, this.now]) if (version) version.hasFailed = false;
    this.setPaused(false);
  }

  private settle(): void {
    const isOn = this.isWanted && this.isSeen && !this.isPaused && !this.hasFailed;
    const due = [this.now, this.before].filter((each) => isOn && each && each.endings.length < this.goal) as Version[];
    for (const [version, stop] of this.playing) if (!due.includes(version) && this.playing.delete(version)) stop();
    for (const version of due) if (!this.playing.has(version)) this.playing.set(version, this.play(version));
    for (const listener of [...this.listeners]) listener();
  }

  private play(version: Version): () => void {
    const { batch, endings } = version;
    const to = this.goal;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const wait = (): void => {
      clearTimeout(timer);
      timer = setTimeout(() => hear(null), PATIENCE);
    };
    const stop = (): void => {
      clearTimeout(timer);
      stopWorker();
    };
    const hear = (ending: Ending | null): void => {
      if (this.playing.get(version) !== stop) return;
      wait();
      if (!ending) version.hasFailed = true;
      else endings.push(ending);
      // The goal may have been raised since.
      if (endings.length === to && this.playing.delete(version)) stop();
      this.settle();
    };
    const stopWorker = this.playRuns({ batch, from: endings.length, to }, hear);
    wait();
    return stop;
  }
}
