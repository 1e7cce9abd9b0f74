import { COUNT, type Powers, TWIN } from "../language/powers.ts";
import { referencesOf } from "../language/references.ts";
import { rowsHeeded } from "../language/rows.ts";
import { partsOf, stepsOf } from "../language/walk.ts";
import { CONCEALED } from "../model/keywords.ts";
import { own } from "../model/lists.ts";
import { BUILT_IN, resourceOf } from "../model/resources.ts";
import type { Template } from "../model/template.ts";
import { upgradedId } from "../model/upgrades.ts";
import { hostsOf, templateOf, type World } from "../model/world.ts";
import { cardText, powersText, templateText } from "./card-text.ts";
import { BEARER } from "./context.ts";
import {
  AGAINST_YOU,
  AIMED_HIT,
  FROST,
  HIT_SHORT,
  INTENT,
  KEEPSAKE,
  ON_TOP,
  PROGRESS,
  RARE_WORDS,
  REPLAY,
  ROWS,
  SET_ASIDE,
  SILENCED,
  SNATCH,
  SWEEP,
  TWINS,
  UPGRADE,
  X_COST,
} from "./definitions.ts";
import { formatLine, type Icon } from "./line.ts";
import { CONCEALED_MEANING, type Definition, TAG_MEANING, TIMER, TIMER_MEANING, traitsOf } from "./traits.ts";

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
  held: SET_ASIDE,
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
      : eachTurn > 0
        ? ` It rises by ${eachTurn} a turn.`
        : ` It falls by ${-eachTurn} a turn.`;
  return shown === "never" || name === "hp" ? [] : [[label, help + drift]];
}

/** A mark's help, and then its rules, which are generated. */
export function defineMark(world: World, name: string): Definition[] {
  if (name === COUNT) return [[COUNT, "How many times it has happened so far. It starts again each time this fires."]];
  if (name === TWIN) return [TWINS];
  const mark = own(world.marks ?? {}, name);
  if (!mark) return [];
  const { help, eachTurn = 0, stays } = mark;
  const drift =
    eachTurn === 0 ? [] : [eachTurn > 0 ? `It grows by ${eachTurn} a turn.` : `It fades by ${-eachTurn} a turn.`];
  const rules = powersText(world, mark, { self: BEARER, mark: name }).map(formatLine);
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
    ...traitsOf(world, template).map(({ definition }) => definition),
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

/** The words that only some worlds use: their own counters and marks, and the parts of the language that they draw on. */
export function worldGlossary(world: World): Definition[] {
  const used = Object.keys(world.templates).flatMap((id) => glossaryOf(world, id));
  return [
    ...new Map([
      ...Object.keys(world.counters ?? {}).flatMap((name) => defineCounter(world, name)),
      ...(hostsOf(world).some(({ host }) => speaksOfPairs(host)) ? [TWINS] : []),
      ...Object.keys(world.marks ?? {}).flatMap((name) => defineMark(world, name)),
      ...used.filter((definition) => RARE_WORDS.includes(definition)),
    ]),
  ];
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
