import {
  baseOf,
  cardText,
  cardTraits,
  formatSections,
  type Icon,
  type KeepsakeTemplate,
  type LiveFace,
  powersText,
  templateOf,
  upgradedId,
  type World,
} from "@walkers-wake/engine";
import type { PairSign } from "./pairs.ts";
import { WORDS, WORLD_RULES } from "./text/words.ts";

/** All that is written on one face. Every painter, and every accessible name, reads this and nothing else. */
export interface Sheet extends LiveFace {
  /** Two sheets with one key look alike. */
  readonly key: string;
  readonly name: string;
  /** Null for a Blessing, the world's rules and a concealed hazard, which are no templates of the world. */
  readonly templateId: string | null;
  /** The Light that would show it, while it is concealed. Its template is then a blank. */
  readonly depth: number | null;
  readonly traits: readonly string[];
  readonly marks: readonly (readonly [name: string, count: number])[];
  /** The letter and the colour that it shares with its twin, if it has one. */
  readonly pair: PairSign | null;
  readonly isUpgraded: boolean;
  /** For a keepsake that is not quite one. */
  readonly sort?: "omen" | "blessing";
}

/** What a face shows: a template as it is printed, the depth of a concealed hazard, or a sheet of its own. */
export type Face = string | number | Sheet;

const BLANK: KeepsakeTemplate = { kind: "keepsake", keywords: [] };

export function keyed(sheet: Omit<Sheet, "key">): Sheet {
  const { name, templateId, cost, marks, pair, text } = sheet;
  return { ...sheet, key: JSON.stringify([name, templateId, cost?.now, marks, pair?.label, formatSections(text)]) };
}

/** A sheet with these words, and no more. */
export function bareSheet(name: string, more: Partial<Sheet>): Sheet {
  const nothing = { templateId: null, depth: null, cost: null, pair: null, isUpgraded: false };
  return keyed({ name, template: BLANK, text: [], reasons: [], traits: [], marks: [], ...nothing, ...more });
}

function printed(world: World, id: string): Sheet {
  const template = templateOf(world, id);
  const cost = template.kind === "keepsake" ? null : template.kind === "world" ? template.cost : template.energyCost;
  return bareSheet(id, {
    ...{ template, templateId: id, text: cardText(world, id) },
    cost: cost === null ? null : { printed: cost, now: cost },
    // A keepsake with a tag goes by that: an Omen is nothing to be kept.
    traits: template.kind === "keepsake" && template.keywords.length === 0 ? [WORDS.keepsake] : cardTraits(world, id),
    ...(world.omens?.includes(baseOf(world, id) ?? id) && { sort: "omen" }),
    isUpgraded: Object.entries(world.templates).some(([base, { upgrade }]) => upgrade && upgradedId(base) === id),
  });
}

function concealed(depth: number): Sheet {
  return bareSheet(WORDS.concealed, {
    depth,
    text: [{ hook: null, label: null, sentences: WORDS.concealedRules(depth) }],
  });
}

function ownRules(world: World): Sheet {
  const sentences = powersText(world, world.rules ?? {});
  const text = sentences.length > 0 ? [{ hook: null, label: null, sentences }] : [];
  return bareSheet(WORLD_RULES, { template: { ...BLANK, ...world.rules }, text });
}

const sheets = new WeakMap<World, Map<string | number | null, Sheet>>();

/** With null, the world's own rules. */
export function sheetOf(world: World, face: Face | null): Sheet {
  if (face !== null && typeof face === "object") return face;
  const known = sheets.get(world) ?? new Map<typeof face, Sheet>();
  const sheet =
    known.get(face) ??
    (face === null ? ownRules(world) : typeof face === "string" ? printed(world, face) : concealed(face));
  sheets.set(world, known.set(face, sheet));
  return sheet;
}

export function kindOf({ depth, template }: Sheet): Sheet["template"]["kind"] {
  return depth === null ? template.kind : "world";
}

/** The icon of what it mostly does. */
export function emblemOf(sheet: Sheet): Icon {
  // The icon of what an Omen takes away would look like a gift.
  if (sheet.sort === "omen") return "hazard";
  const spans = sheet.text.flatMap(({ sentences }) => sentences.flat());
  const usual = { world: "hazard", player: "gain", keepsake: "keepsake" } as const;
  return spans.find((span) => span.icon)?.icon ?? usual[kindOf(sheet)];
}
