import type { Mechanic, Problem, World } from "@walkers-wake/engine";
import type { Passage } from "@walkers-wake/journey";
import type { Feat } from "@walkers-wake/progression";
import type { WorldMeta } from "./meta.ts";
import type { VisualTheme } from "./theme.ts";

/** A world as its author wrote it. Nothing here is trusted until `compileBundle` has passed it. */
export interface WorldDataBundle {
  readonly id: string;
  readonly cards: unknown;
  readonly meta: unknown;
  readonly theme: unknown;
  readonly feats?: unknown;
  readonly journey?: unknown;
  /** A package's pictures, by the key that each file's name gives. Without them, the files follow from the id. */
  readonly pictures?: AssetBindings;
}

export type BundlePart = "cards" | "meta" | "theme" | "feats" | "journey";

export interface BundleProblem extends Problem {
  readonly part: BundlePart;
}

/** Asset keys to their files, as paths inside the `assets` folder. */
export type AssetBindings = Readonly<Record<string, string>>;

/** A version of a world as it is stored, and the hash of the rules in it, by which links and runs name it. */
export interface WorldVersion {
  readonly hash: string;
  readonly record: unknown;
}

/** A validated world, compiled and deeply frozen. */
export interface WorldEntry {
  readonly id: string;
  readonly world: World;
  readonly meta: WorldMeta;
  readonly theme: VisualTheme;
  readonly feats: readonly Feat[];
  /** Its Memories and its Mask. Without them, a Journey gives it the common ones. */
  readonly passage?: Passage;
  readonly owns: readonly Mechanic[];
  /** Its own pictures. The shared ones are in `SHARED_ASSETS`. */
  readonly assets: AssetBindings;
  /** Set on a world that a player has installed. */
  readonly isMod?: true;
  /** Set on one that was read from a stored version. Migrations and new defaults change `world`, and never this. */
  readonly origin?: WorldVersion;
}

/** Worlds by id, gentlest first. */
export type WorldRegistry = ReadonlyMap<string, WorldEntry>;

/** A folder of rules as it was read: its world, or the errors that stopped it, each as a line to print. */
export interface Candidate {
  readonly entry: WorldEntry | null;
  readonly errors: readonly string[];
}

/** The worlds that ship, gentlest first, and why any other was left out. */
export interface ShippedWorlds {
  readonly entries: readonly WorldEntry[];
  readonly problems: readonly string[];
}
