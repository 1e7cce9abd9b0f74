import type { Path } from "@walkers-wake/engine";
import { isPack, type PackageFiles } from "@walkers-wake/worlds/package";
import { extendedId, THE_JOURNEY } from "@walkers-wake/worlds/packs";
import type { ComponentChildren, ComponentType } from "preact";
import { balanceBadge } from "../balance/meter.tsx";
import { BalancePanel } from "../balance/panel.tsx";
import type { Draft } from "../draft/draft.ts";
import { CARDS, FEATS, JOURNEY, MANIFEST, META, PACK, pathOf, read, THEME } from "../draft/files.ts";
import { CardsPanel } from "./cards.tsx";
import { JsonPanel } from "./json.tsx";
import { MapPanel } from "./map.tsx";
import { PackPanel } from "./pack.tsx";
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
  { id: "balance", label: "Balance", View: BalancePanel, badge: balanceBadge },
  { id: "map", label: "Map", View: MapPanel },
  { id: "json", label: "JSON", View: JsonPanel },
  { id: "problems", label: "Problems", View: ProblemsPanel, badge: problemsBadge },
];

const PACK_PANEL: Panel = {
  id: "pack",
  label: "Pack",
  View: PackPanel,
  edits: (file) => [PACK, MANIFEST, CARDS].includes(file),
};

/** An add-on pack has fewer tabs than a world, and one of its own. */
export function panelsOf(files: PackageFiles): readonly Panel[] {
  const named = (...ids: string[]): Panel[] => PANELS.filter(({ id }) => ids.includes(id));
  return isPack(files)
    ? [
        ...named("cards"),
        PACK_PANEL,
        ...(extendedId(files) === THE_JOURNEY ? [] : named("scenarios", "balance")),
        ...named("json", "problems"),
      ]
    : PANELS;
}

export function panelFor({ files }: Draft, file: string, path: Path): { panel: string; item: string | undefined } {
  for (const { id, edits } of file.toLowerCase().endsWith(".json") && read(files, file).fault ? [] : panelsOf(files)) {
    const item = edits?.(file.toLowerCase(), path);
    if (item) return { panel: id, item: item === true ? undefined : item };
  }
  return { panel: "json", item: pathOf(files, file) };
}
