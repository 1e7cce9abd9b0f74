import type { Line, Path } from "@walkers-wake/engine";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Draft } from "../draft/draft.ts";
import type { Film } from "./host.ts";

export interface Choice {
  readonly label: string;
  /** Shown in place of the label, which can still be searched for. */
  readonly words?: Line;
  readonly note?: string;
  /** More words to find it by. */
  readonly also?: string;
  /** With this, it is listed only for someone who searches for that name. */
  readonly name?: string;
  /** Why it is not legal here. Such a one is listed only for someone who searches for it. */
  readonly why?: string;
  take(): void;
}

export interface Menu {
  readonly title: string;
  readonly choices: readonly Choice[];
}

/** What every panel works with. The whole editor is drawn again after each change to the draft. */
export interface Bench {
  readonly draft: Draft;
  /** What the panel has open, such as a card's name or a file's. It is part of the address. */
  readonly item: string | undefined;
  open(panel: string, item?: string): void;
  /** Opens whichever panel edits that field, and puts the focus on it. */
  reveal(file: string, path: Path): void;
  /** Goes to the table: for a whole run, or to try one card. */
  play(card?: string): void;
  /** Goes to its replay. */
  watch(run: Film): void;
  ask(menu: Menu): void;
  /** Says what the edit that was just made did, and offers to undo it. */
  tell(title: string, lines?: readonly string[]): void;
}

export const BenchContext = createContext<Bench | null>(null);

export function useBench(): Bench {
  return useContext(BenchContext) as Bench;
}
