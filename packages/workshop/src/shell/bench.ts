import type { Line, Path } from "@walkers-wake/engine";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Draft } from "../draft/draft.ts";
import type { BotRun } from "./host.ts";

export interface Choice {
  readonly label: string;
  /** Shown in place of the label, which can still be searched for. */
  readonly words?: Line;
  readonly note?: string;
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
  watch(run: BotRun): void;
  ask(menu: Menu): void;
}

export const BenchContext = createContext<Bench | null>(null);

export function useBench(): Bench {
  return useContext(BenchContext) as Bench;
}
