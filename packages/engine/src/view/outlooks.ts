import { own } from "../model/lists.ts";
import { resourceOf } from "../model/resources.ts";
import type { World } from "../model/world.ts";
import { justLeaves } from "../text/card-text.ts";
import type { Icon, Line } from "../text/line.ts";
import { cardName, markIcon } from "../text/names.ts";
import { nameOf } from "../text/narrate.ts";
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
  /** Of a timer that runs out, that its hazard only leaves. */
  readonly leaves?: true;
  /** For a card that is turned or marked: its name, if that is always the same. */
  readonly subject?: string;
  /** The most cards that a figure of those kinds is a total over. */
  readonly spread?: number;
  readonly min: number;
  readonly max: number;
}

function shownAs(world: World, kind: FigureKind, name = ""): Pick<Outlook, "shown" | "news" | "leadsOn" | "leaves"> {
  if (kind === "won" && world.leadsOn) return { leadsOn: true };
  if (kind === "hatched" && justLeaves(world, own(world.templates, name))) return { leaves: true };
  const isCard = own(world.templates, name) !== undefined;
  if (kind === "upgradedTo" && isCard) return { news: upgradeText(world, name) };
  if (kind === "gained" && isCard) return { shown: { label: name, icon: cardName(world, name).icon ?? "gain" } };
  if (kind === "marked") return { shown: { label: name, icon: markIcon(world, name) } };
  if (kind !== "counter") return {};
  const { label, icon } = resourceOf(world, name);
  return { shown: { label, icon } };
}

function subjectOf(figures: readonly (Figure | undefined)[]): Pick<Outlook, "subject" | "spread"> {
  const groups = figures.map((figure) => figure?.[3] ?? []);
  const [subject, other] = new Set(groups.flat().map((card) => nameOf(card)));
  if (subject === undefined) return {};
  const spread = Math.max(...groups.map((cards) => new Set(cards.map(({ id }) => id)).size));
  return other === undefined ? { subject, spread } : { spread };
}

/** The range of each figure over several ways that things could go. */
export function outlooksOf(world: World, tallies: readonly Map<string, Figure>[]): Outlook[] {
  return [...new Map(tallies.flatMap((figures) => [...figures]))]
    .map(([key, [kind, , detail]]) => {
      const found = tallies.map((figures) => figures.get(key));
      const amounts = found.map((figure) => figure?.[1] ?? 0);
      return {
        kind,
        detail,
        ...shownAs(world, kind, detail),
        ...subjectOf(found),
        min: Math.min(...amounts),
        max: Math.max(...amounts),
      };
    })
    .filter(({ min, max }) => min !== 0 || max !== 0);
}
