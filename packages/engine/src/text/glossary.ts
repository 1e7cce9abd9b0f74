import { type Effect, ruleFor, walkEffect } from "../effects/table.ts";
import { CONCEALED } from "../model/keywords.ts";
import { effectsOf } from "../model/template.ts";
import { templateOf, type World } from "../model/world.ts";
import { cardText, cardTraits, HOOK_LABELS, TIMER } from "./card-text.ts";
import type { Icon } from "./line.ts";

export type Definition = readonly [word: string, meaning: string];

const TRAITS: ReadonlyMap<string, string> = new Map([
  ["Exhaust", "Once played, it is gone for the rest of the run."],
  ["Fixed", "It cannot be returned to the world deck or exiled."],
  ["No discard", "It cannot be discarded: it must be cleared."],
  [
    CONCEALED,
    "While your Light is below this number, you cannot see it or pick it. It still acts, and can be discarded blind.",
  ],
]);
const TAG = "A tag. It does nothing by itself, but some cards count it, or hit it harder.";

const FROST: Definition = [
  "Frozen",
  "A frozen card cannot be played, and keeps its place in your hand. Its badge counts your turns until it thaws. A freeze at the end of a turn starts with the next.",
];
const SNATCH: Definition = [
  "Snatch",
  "Destroys a random card of your next hand, for good. Each Brace charge absorbs one.",
];
const PROGRESS: Definition = [
  "Progress",
  "A hazard is cleared when one turn's Progress reaches its cost. It resets when the turn ends.",
];

const TIMERS: Definition = [
  TIMER,
  "Falls by 1 as each turn ends. At 0 the hazard leaves and Hatches, in time for what comes out to act. Hasten it to 0 and it hatches at once, in your turn.",
];

const TERMS: Partial<Record<Icon, Definition>> = {
  progress: PROGRESS,
  energy: ["Energy", "Pays for cards. You gain 1 a turn, and keep what you do not spend."],
  heat: ["Heat", "Pays for thawing frozen cards. It never fades."],
  light: ["Light", "Shows concealed hazards. It falls by 1 a turn."],
  freeze: FROST,
  thaw: FROST,
  snatch: SNATCH,
  brace: SNATCH,
  timer: TIMERS,
  return: ["Return", "Shuffles a hazard from your hand back into the world deck."],
  exile: ["Exile", "Removes a hazard from the run, with none of its effects."],
};

const ON_TOP: Definition = ["On top", "Face up on the world deck, to be the next hazard drawn."];
const HIT_SHORT: Definition = [HOOK_LABELS.onPartialClear, "Happens on every hit that does not clear this hazard."];

function stepsOf(world: World, templateId: string): Effect[] {
  return effectsOf(templateOf(world, templateId)).flatMap(({ effect }) =>
    [...walkEffect(effect)].map((step) => step.effect),
  );
}

function defineTrait(trait: string): Definition {
  if (trait.startsWith(TIMER)) return TIMERS;
  return [trait, TRAITS.get(trait.startsWith(CONCEALED) ? CONCEALED : trait) ?? TAG];
}

/** The words on a card that need explaining. */
export function glossaryOf(world: World, templateId: string): Definition[] {
  const sections = cardText(world, templateId);
  const steps = stepsOf(world, templateId);
  const tags = steps.flatMap((step) => ruleFor(step).references?.(step) ?? []).filter(({ to }) => to === "keyword");
  const traits = [...cardTraits(world, templateId), ...tags.map(({ name }) => name)];
  const definitions: Definition[] = [
    ...(templateOf(world, templateId).kind === "world" ? [PROGRESS] : []),
    ...traits.map(defineTrait),
    ...(sections.some(({ hook }) => hook === "onPartialClear") ? [HIT_SHORT] : []),
    ...sections
      .flatMap(({ sentences }) => sentences.flat())
      .flatMap(({ icon }) => (icon && TERMS[icon] ? [TERMS[icon]] : [])),
    ...(steps.some((step) => step.kind === "AddThreatToWorldDeck" || (step.kind === "AddWorldCardToDeck" && step.bTop))
      ? [ON_TOP]
      : []),
  ];
  return [...new Map(definitions)];
}

/** What can be said of a hazard whose face is unseen. */
export function concealedGlossary(depth: number): Definition[] {
  return [[`${CONCEALED} ${depth}`, TRAITS.get(CONCEALED) as string], TERMS.light as Definition];
}

/** The other cards that a card names, or could offer. */
export function cardsNamedBy(world: World, templateId: string): string[] {
  const named = cardText(world, templateId)
    .flatMap(({ sentences }) => sentences.flat())
    .flatMap(({ card }) => card ?? []);
  const offered = stepsOf(world, templateId).flatMap((step) =>
    step.kind === "OfferBoon" ? (world.boonPools[step.setId] ?? []) : [],
  );
  return [...new Set([...named, ...offered])].filter((id) => id !== templateId);
}
