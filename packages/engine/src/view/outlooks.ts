import { own } from "../model/lists.ts";
import { resourceOf } from "../model/resources.ts";
import type { World } from "../model/world.ts";
import type { Icon, Line } from "../text/line.ts";
import { cardName, markIcon } from "../text/names.ts";
import { upgradeText } from "../text/upgrade-text.ts";
import type { Figure, FigureKind } from "./figures.ts";

/** How much of something happens, at the least and at the most. */
export interface Outlook {
  readonly kind: FigureKind;
  readonly detail?: string;
  /** For a counter, a mark or a card that is gained: what to show it as. */
  readonly shown?: { readonly label: string; readonly icon: Icon };
  /** For an upgrade: what is new on the card. */
  readonly news?: Line;
  /** Of a win, that another world follows. */
  readonly leadsOn?: true;
  readonly min: number;
  readonly max: number;
}

function shownAs(world: World, kind: FigureKind, name = ""): Pick<Outlook, "shown" | "news" | "leadsOn"> {
  if (kind === "won" && world.leadsOn) return { leadsOn: true };
  const isCard = own(world.templates, name) !== undefined;
  if (kind === "upgradedTo" && isCard) return { news: upgradeText(world, name) };
  if (kind === "gained" && isCard) return { shown: { label: name, icon: cardName(world, name).icon ?? "gain" } };
  if (kind === "marked") return { shown: { label: name, icon: markIcon(world, name) } };
  if (kind !== "counter") return {};
  const { label, icon } = resourceOf(world, name);
  return { shown: { label, icon } };
}

/** The range of each figure over several ways that things could go. */
export function outlooksOf(world: World, tallies: readonly Map<string, Figure>[]): Outlook[] {
  return [...new Map(tallies.flatMap((figures) => [...figures]))]
    .map(([key, [kind, , detail]]) => {
      const amounts = tallies.map((figures) => figures.get(key)?.[1] ?? 0);
      return { kind, detail, ...shownAs(world, kind, detail), min: Math.min(...amounts), max: Math.max(...amounts) };
    })
    .filter(({ min, max }) => min !== 0 || max !== 0);
}
