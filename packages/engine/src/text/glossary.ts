import { COUNT, type Powers, TWIN } from "../language/powers.ts";
import { referencesOf } from "../language/references.ts";
import { rowsHeeded } from "../language/rows.ts";
import { partsOf, stepsOf } from "../language/walk.ts";
import { CONCEALED } from "../model/keywords.ts";
import { own } from "../model/lists.ts";
import { BUILT_IN, resourceOf } from "../model/resources.ts";
import type { Template } from "../model/template.ts";
import { upgradedId } from "../model/upgrades.ts";
import { templateOf, type World } from "../model/world.ts";
import { cardText, HOOK_LABELS, powersText, templateText } from "./card-text.ts";
import { formatLine, type Icon, line } from "./line.ts";
import { CONCEALED_MEANING, type Definition, TAG_MEANING, TIMER, TIMER_MEANING, traitsOf } from "./traits.ts";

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
const KEEPSAKE: Definition = ["Keepsake", "It is never drawn or played. It works for as long as you have it."];
const UPGRADE: Definition = [
  "Upgrade",
  "Turns a card into its + form for the rest of the run. Not every card has one.",
];
const ON_TOP: Definition = ["On top", "Face up on the world deck, to be the next hazard drawn."];
const HIT_SHORT: Definition = [HOOK_LABELS.onPartialClear, "Happens on every hit that does not clear this hazard."];
const INTENT: Definition = [
  HOOK_LABELS.intent,
  "What this hazard does as this turn ends. It then turns to its next one, and round again.",
];
const SILENCED: Definition = [
  "Silenced",
  "Its intents do not happen, nor what follows a label such as Cleared or End of turn.",
];
const SWEEP: Definition = ["Sweep", "Progress that is dealt to every hazard at once."];
const AIMED_HIT: Definition = ["Aimed", "A hit by one of your cards, other than a sweep. A Keepsake's hit is not one."];
const REPLAY: Definition = [
  "Replay",
  "Does a card's effect again, for free. The cards you played are this turn's, less any that were exhausted or that replay.",
];
const AGAINST_YOU: Definition = [
  "Against you",
  "You lose HP equal to the Progress in the card's text, with no bonus. It does nothing else.",
];
const X_COST: Definition = ["X", "This card costs all the Energy that you have."];

const TWINS: Definition = [
  TWIN,
  "Two paired cards are twins, and share a colour and a letter. They stay so as they turn into others, until one leaves the hand. A card with no twin is lone.",
];

const ROWS: Definition = [
  "Beside",
  "Hazards lie in one row, and your cards in another. A bow ties each two that are beside each other. New ones join the end, and a gap closes at once.",
];

/** Whether some rules make pairs, or speak of them. */
export function speaksOfPairs(host: Template | Powers): boolean {
  return [...partsOf(host)].some((part) => {
    if (part.type === "filter") return (part.filter.twin ?? part.filter.paired) !== undefined;
    if (part.type !== "effect") return false;
    return part.effect.kind === "Pair" || (part.effect.kind === "BecomeCopy" && part.effect.of === "twin");
  });
}

const TERMS: Partial<Record<Icon, Definition>> = {
  progress: PROGRESS,
  freeze: FROST,
  thaw: FROST,
  timer: [TIMER, TIMER_MEANING],
  return: ["Return", "Shuffles a hazard from your hand back into the world deck."],
  exile: ["Exile", "Removes a hazard from the run, with none of its effects."],
  keepsake: KEEPSAKE,
  upgrade: UPGRADE,
  held: ["Set aside", "A card that is set aside is in no deck, until another card brings it back."],
};

const silences = ({ changes = [] }: Powers): boolean => changes.some(({ forbids }) => forbids === "hooks");

function defineSources({ changes = [], triggers = [] }: Powers): Definition[] {
  const onHits = [
    ...changes.filter(({ of }) => of === "hit"),
    ...triggers.filter(({ on }) => on === "hit" || on === "clear"),
  ];
  return onHits.flatMap(({ from }) => (from === "card" ? [AIMED_HIT, SWEEP] : from === "sweep" ? [SWEEP] : []));
}

/** A counter's own help. HP, the turn and the act need none. */
export function defineCounter(world: World, name: string): Definition[] {
  if (name === "brace" || name === "snatches") return [SNATCH];
  const { label, help, shown, eachTurn } = resourceOf(world, name);
  const drift =
    eachTurn === 0 || BUILT_IN.has(name)
      ? ""
      : ` It ${eachTurn > 0 ? "rises" : "falls"} by ${Math.abs(eachTurn)} a turn.`;
  return shown === "never" || name === "hp" ? [] : [[label, help + drift]];
}

/** A mark's help, and then its rules, which are generated. */
export function defineMark(world: World, name: string): Definition[] {
  if (name === COUNT) return [[COUNT, "How many times it has happened so far. It starts again each time this fires."]];
  if (name === TWIN) return [TWINS];
  const mark = own(world.marks ?? {}, name);
  if (!mark) return [];
  const { help, eachTurn = 0, stays } = mark;
  const drift = eachTurn === 0 ? [] : [`It ${eachTurn > 0 ? "grows" : "fades"} by ${Math.abs(eachTurn)} a turn.`];
  const rules = powersText(world, mark, { self: line`its bearer`, mark: name }).map(formatLine);
  return [
    [name, [help, ...rules, ...drift, ...(stays ? ["It stays on a card that leaves your hand."] : [])].join(" ")],
    ...(silences(mark) ? [SILENCED] : []),
  ];
}

/** The words on a template that need explaining. */
export function templateGlossary(world: World, template: Template): Definition[] {
  const sections = templateText(world, template);
  const references = referencesOf(template);
  const isOnTop = stepsOf(template).some(
    ({ effect }) => effect.kind === "AddThreatToWorldDeck" || (effect.kind === "AddWorldCardToDeck" && effect.bTop),
  );
  const definitions: Definition[] = [
    ...(template.kind === "world"
      ? [PROGRESS]
      : template.kind === "keepsake"
        ? [KEEPSAKE]
        : template.energyCost === "X"
          ? [X_COST]
          : []),
    ...traitsOf(world, template).map(({ headword, meaning }): Definition => [headword, meaning]),
    ...references.flatMap(({ to, name }): Definition[] =>
      to === "keyword" ? [[name, name === CONCEALED ? CONCEALED_MEANING : TAG_MEANING]] : [],
    ),
    ...sections.flatMap(({ hook }) => (hook === "onPartialClear" ? [HIT_SHORT] : hook === "intent" ? [INTENT] : [])),
    ...sections
      .flatMap(({ sentences }) => sentences.flat())
      .flatMap(({ icon, isDeclared }) => (icon && TERMS[icon] && !isDeclared ? [TERMS[icon]] : [])),
    ...stepsOf(template).flatMap(({ effect }) =>
      effect.kind === "Replay" ? [REPLAY, ...(effect.against ? [AGAINST_YOU] : [])] : [],
    ),
    ...defineSources(template),
    ...(silences(template) ? [SILENCED] : []),
    ...references.flatMap(({ to, name }) =>
      to === "counter" ? defineCounter(world, name) : to === "mark" ? defineMark(world, name) : [],
    ),
    ...(speaksOfPairs(template) ? [TWINS] : []),
    ...(rowsHeeded(template).length > 0 ? [ROWS] : []),
    ...(isOnTop ? [ON_TOP] : []),
    ...(template.upgrade ? [UPGRADE] : []),
  ];
  // A world may give a word of the game's a meaning of its own, and then it has both.
  return [...new Map(definitions.map((definition) => [JSON.stringify(definition), definition])).values()];
}

export function glossaryOf(world: World, templateId: string): Definition[] {
  return templateGlossary(world, templateOf(world, templateId));
}

/** What can be said of a hazard whose face is unseen. */
export function concealedGlossary(depth: number): Definition[] {
  return [
    [`${CONCEALED} ${depth}`, CONCEALED_MEANING],
    ["Light", BUILT_IN.get("light")?.help ?? ""],
  ];
}

/** The other cards that a card names, could offer, or upgrades to. */
export function cardsNamedBy(world: World, templateId: string): string[] {
  const template = templateOf(world, templateId);
  const named = cardText(world, templateId)
    .flatMap(({ sentences }) => sentences.flat())
    .flatMap(({ card }) => card ?? []);
  const offered = referencesOf(template).flatMap(({ to, name }) => {
    if (to === "pool") return own(world.boonPools, name) ?? [];
    // The text may spell out a lasting power without naming its keepsake.
    return to === "keepsake" || to === "card" ? [name] : [];
  });
  return [...new Set([...named, ...offered, ...(template.upgrade ? [upgradedId(templateId)] : [])])].filter(
    (id) => id !== templateId,
  );
}
