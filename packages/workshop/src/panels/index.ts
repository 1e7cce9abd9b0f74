import type { Path } from "@walkers-wake/engine";
import type { ComponentChildren, ComponentType } from "preact";
import type { Draft } from "../draft/draft.ts";
import { CARDS, FEATS, JOURNEY, MANIFEST, META, pathOf, read, THEME } from "../draft/files.ts";
import { CardsPanel } from "./cards.tsx";
import { JsonPanel } from "./json.tsx";
import { MapPanel } from "./map.tsx";
import { DECK_FIELDS, DecksPanel, FeatsPanel, JourneyPanel, RulesPanel, WorldPanel } from "./parts.tsx";
import { ProblemsPanel, problemsBadge } from "./problems.tsx";
import { ScenariosPanel } from "./scenarios.tsx";

export interface Panel {
  /** In the address. */
  readonly id: string;
  readonly label: string;
  /** It gets the draft from `useBench`, and the page from `useHost`. */
  readonly View: ComponentType;
  /** Beside its label. */
  badge?(draft: Draft): ComponentChildren;
  /** Whether it edits that field, and if so which of its items has it. The first panel that does is taken. */
  edits?(file: string, path: Path): boolean | string;
}

/** The editor's tabs, in order. */
// biome-ignore format: one line a panel.
export const PANELS: readonly [Panel, ...Panel[]] = [
  { id: "cards", label: "Cards", View: CardsPanel, edits: (file, [field, name]) => file === CARDS && field === "cardTemplates" && String(name ?? "") },
  { id: "decks", label: "Decks", View: DecksPanel, edits: (file, [field]) => file === CARDS && DECK_FIELDS.includes(String(field)) },
  { id: "rules", label: "Rules", View: RulesPanel, edits: (file, [field]) => file === CARDS && field !== "worldId" },
  { id: "world", label: "World", View: WorldPanel, edits: (file) => [CARDS, META, THEME, MANIFEST].includes(file) },
  { id: "feats", label: "Feats", View: FeatsPanel, edits: (file) => file === FEATS },
  { id: "journey", label: "Journey", View: JourneyPanel, edits: (file) => file === JOURNEY },
  { id: "scenarios", label: "Scenarios", View: ScenariosPanel, edits: (file, [index]) => file.startsWith("scenarios/") && `${file}#${typeof index === "number" ? index : ""}` },
  { id: "map", label: "Map", View: MapPanel },
  { id: "json", label: "JSON", View: JsonPanel },
  { id: "problems", label: "Problems", View: ProblemsPanel, badge: problemsBadge },
];

export function panelFor({ files }: Draft, file: string, path: Path): { panel: string; item: string | undefined } {
  for (const { id, edits } of file.toLowerCase().endsWith(".json") && read(files, file).fault ? [] : PANELS) {
    const item = edits?.(file.toLowerCase(), path);
    if (item) return { panel: id, item: item === true ? undefined : item };
  }
  return { panel: "json", item: pathOf(files, file) };
}
