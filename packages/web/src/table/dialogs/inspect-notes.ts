import {
  cardsNamedBy,
  concealedGlossary,
  type Definition,
  defineMark,
  formatSections,
  type Line,
  line,
  TWIN,
  templateGlossary,
  upgradedId,
  type World,
} from "@walkers-wake/engine";
import type { Sheet } from "@walkers-wake/renderer-pixi";
import { JOURNEY_WORDS } from "../../ui/journey-words.ts";

/** Rules longer than this, in letters, are small on any card, and so are also written out beside it. */
const LONG_RULES = 200;

const BLESSING: Definition = ["Blessing", "A keepsake that this run began with. It comes from your Destiny."];
const OMEN: Definition = ["Omen", "A rule against you, for the whole run. Each depth adds one."];
const JOURNEYS_OMEN: Definition = ["Omen", JOURNEY_WORDS.Omen];

/** What Inspect says beside a card. */
export interface Notes {
  /** How this copy differs from what is printed, and why. */
  readonly changes: readonly Line[];
  /** Its rules, if its face may not hold them all. */
  readonly inFull: readonly string[];
  readonly upgrade: string | null;
  readonly related: readonly string[];
  readonly words: readonly Definition[];
}

function wordsOn(world: World, { template, templateId, depth, sort, marks, pair }: Sheet): Definition[] {
  const borne = [...(pair ? [TWIN] : []), ...marks.map(([name]) => name)].flatMap((name) => defineMark(world, name));
  if (depth !== null) return [...borne, ...concealedGlossary(depth)];
  // A keepsake's glossary starts by saying what a keepsake is, which none of these quite is.
  const [first, ...rest] = templateGlossary(world, template);
  const kind = sort ? { blessing: BLESSING, omen: templateId === null ? OMEN : JOURNEYS_OMEN }[sort] : first;
  return [...new Map([...borne, ...(kind ? [kind] : []), ...rest.filter(([word]) => word !== kind?.[0])])];
}

export function notesOn(world: World, sheet: Sheet): Notes {
  const { cost, reasons, text, template, templateId } = sheet;
  const upgrade = templateId !== null && template.upgrade ? upgradedId(templateId) : null;
  const spans = text.flatMap(({ sentences }) => sentences.flat());
  const named = templateId === null ? spans.flatMap(({ card }) => card ?? []) : cardsNamedBy(world, templateId);
  const sections = formatSections(text);
  const isLong = sections.join("").length > LONG_RULES || text.filter(({ hook }) => hook === "intent").length > 1;
  return {
    changes: [
      ...(cost && cost.now !== cost.printed ? [line`It costs ${cost.now} instead of ${cost.printed}.`] : []),
      ...reasons,
    ],
    inFull: isLong ? sections : [],
    upgrade,
    related: [...new Set(named)].filter((id) => id !== upgrade),
    words: wordsOn(world, sheet),
  };
}
