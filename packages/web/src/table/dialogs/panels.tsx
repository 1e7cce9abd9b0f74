import type { Face, Look } from "@walkers-wake/renderer-pixi";
import type { WorldEntry } from "@walkers-wake/worlds";
import type { JSX } from "preact";
import type { Position } from "../../services/run/run.ts";
import { Help } from "../../ui/help.tsx";
import { SettingsDialog } from "../../ui/settings-dialog.tsx";
import { InspectDialog } from "./inspect-dialog.tsx";
import { LogDialog } from "./log-dialog.tsx";
import { type Collection, PileDialog } from "./pile-dialog.tsx";
import { RulesDialog } from "./rules-dialog.tsx";

export type Panel = "menu" | "help" | "log" | "settings" | "pack" | "rules" | Collection | { readonly inspect: Face };

export interface MenuProps {
  /** Buttons for the other panels, which a phone has no room for on the table. */
  readonly links: JSX.Element[];
  onClose(): void;
}

interface PanelsProps {
  readonly entry: WorldEntry;
  readonly look: Look;
  readonly position: Pick<Position, "view" | "log">;
  readonly panel: Panel | null;
  /** Only a Journey has one. */
  pack?(onClose: () => void): JSX.Element;
  menu(props: MenuProps): JSX.Element;
  open(panel: Panel | null): void;
}

const LINKS = [
  ["pack", "Pack"],
  ["log", "Log"],
  ["help", "How to play"],
  ["settings", "Settings"],
] as const;

/** The dialogs that a player may open over a table. */
export function Panels({
  entry,
  look,
  position: { view, log },
  panel,
  pack,
  menu,
  open,
}: PanelsProps): JSX.Element | null {
  const onClose = (): void => open(null);
  if (panel === null) return null;
  if (typeof panel === "object") return <InspectDialog look={look} face={panel.inspect} onClose={onClose} />;
  if (panel === "help")
    return (
      <Help
        entry={entry}
        modifiers={pack ? undefined : view.modifiers}
        isJourney={pack !== undefined}
        onClose={onClose}
      />
    );
  if (panel === "rules") return <RulesDialog entry={entry} onHelp={() => open("help")} onClose={onClose} />;
  if (panel === "log") return <LogDialog world={look.world} log={log} onClose={onClose} />;
  if (panel === "settings") return <SettingsDialog onClose={onClose} />;
  if (panel === "pack") return pack?.(onClose) ?? null;
  if (panel !== "menu") return <PileDialog key={panel} look={look} view={view} pile={panel} open={open} />;
  const links = LINKS.filter(([name]) => pack || name !== "pack").map(([name, label]) => (
    <button key={name} type="button" class="button" onClick={() => open(name)}>
      {label}
    </button>
  ));
  return menu({ links, onClose });
}
