import type { Batch, Ending } from "@walkers-wake/bots";
import type { Action, GameState, Line, World } from "@walkers-wake/engine";
import type { Look } from "@walkers-wake/renderer-pixi";
import type { VisualTheme, WorldRegistry } from "@walkers-wake/worlds";
import type { PackageFiles, WorldPackage } from "@walkers-wake/worlds/package";
import type { PackPackage } from "@walkers-wake/worlds/packs";
import { type ComponentChildren, type ComponentType, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Shelf } from "../draft/shelf.ts";
import type { Bytes } from "../json/text.ts";

/** A shipped or installed world, to remix. */
export interface Source {
  readonly id: string;
  readonly name: string;
  readonly tagline: string;
  readonly poster: string | undefined;
  /** Rejects with words for the player. */
  files(): Promise<PackageFiles>;
}

/** One of the game's pictures, which any package may name by its key. */
export interface GamePicture {
  readonly key: string;
  /** The field that it was made for, such as `insetKey`. */
  readonly field: string;
  /** Those of its card and its world. */
  readonly name: string;
  readonly group: string;
  readonly url: string;
  readonly thumbnail: string;
}

/** How a run starts. */
export interface Deal {
  readonly seed: string;
  /** In place of the world's own first turn. */
  position?(world: World): GameState;
  /** Those that have been played already. */
  readonly actions?: readonly Action[];
}

export interface Command {
  readonly label: string;
  take(): void;
}

export interface TableProps {
  /** With another, the run is played again under it as far as it can be. */
  readonly world: WorldPackage & Partial<PackPackage>;
  /** With another, a new run starts. */
  readonly deal: Deal;
  /** In pixels: what it leaves free of the window's right side. */
  readonly margin: number;
  /** Offered in its menu, and when the run is over. */
  readonly commands: readonly Command[];
  /** All the run's actions, each time that they change. After an edit, `message` says how many were played again. */
  onPlayed(actions: readonly Action[], message?: string): void;
  onLeave(): void;
}

/** Something to watch, in a version of a draft. */
export interface Film {
  readonly world: WorldPackage;
  /** One run of a batch, or a scenario's play. */
  readonly run: { readonly batch: Batch; readonly place: number } | Deal;
  /** How it ends. */
  readonly words: string;
  /** Whether it has rules of its own, so that the draft's cannot take their place. */
  readonly isFixed?: boolean;
}

export interface ReplayProps extends Film {
  onTakeOver(deal: Deal): void;
  onLeave(): void;
}

interface Framed {
  readonly title: string;
  readonly class?: string;
  readonly children: ComponentChildren;
}

/** All that the Workshop gets from the page that it is in. */
export interface Host {
  readonly shelf: Shelf;
  readonly sources: readonly Source[];
  /** The package of a link that was opened, which can be remixed though it is not installed. */
  readonly offered?: Source;
  /** By key. */
  readonly gallery: ReadonlyMap<string, GamePicture>;
  /** Those that an add-on pack may extend. */
  readonly worlds: WorldRegistry;
  /** The small world to start from. */
  starter(): Promise<PackageFiles>;

  readonly query: URLSearchParams;
  /** `amend` only brings the address up to date. `tab` keeps the Workshop mounted, and the browser's Back undoes it. */
  go(query: string, how: "push" | "replace" | "tab" | "amend"): void;
  /** To wherever the player came from or, after a link, to the list of drafts. */
  leave(): void;
  setTitle(name: string): void;
  /** Tells the player something, over whatever screen. */
  say(message: string): void;
  /** Plays some runs in a worker, and tells of each, or with null of a failure. Returns what stops the worker. */
  playRuns(runs: { batch: Batch; from: number; to: number }, onEnding: (ending: Ending | null) => void): () => void;
  freshSeed(): string;
  /** Leaves for a practice Journey with a pack, which starts with `card` if that can be carried. Back returns. */
  playJourney(added: PackPackage, card?: string): void;
  download(fileName: string, bytes: Bytes): void;
  /** Leaves for Mods, which takes this file as it would any other. Back returns. */
  install(fileName: string, bytes: Bytes): void;
  /** Stops the second click of a double click, except within `.repeats`. */
  stopSecondClick(event: MouseEvent): void;
  /** An address that holds a package's data, and none of its pictures. */
  linkTo(files: PackageFiles): Promise<string>;
  /** Says how that went. */
  copy(text: string): Promise<string>;

  /** The type, the icons and the shared pictures, in a theme's colours. */
  lookOf(world: World, theme: VisualTheme): Promise<Look>;
  /** Gives each card that has no picture the one that the table would draw for it. */
  withDrawnInsets(look: Look): Look;

  readonly Page: ComponentType<Framed>;
  readonly Dialog: ComponentType<Framed & { kicker?: string; onClose?(): void }>;
  readonly RichText: ComponentType<{ spans: Line }>;
  readonly CardPicture: ComponentType<{ look: Look; face: string; width: number; height?: number }>;
  /** The real table, with a run that is not saved and earns nothing. */
  readonly Table: ComponentType<TableProps>;
  readonly Replay: ComponentType<ReplayProps>;
}

export const HostContext = createContext<Host | null>(null);

export function useHost(): Host {
  return useContext(HostContext) as Host;
}
