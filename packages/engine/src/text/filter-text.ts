import { comparisonsOf, type Filter, isUnscaled, type Pile } from "../language/amount.ts";
import { isHook } from "../model/hooks.ts";
import { CONCEALED } from "../model/keywords.ts";
import { about, IT, mention, type Noun, possessive, type TextContext, WHO } from "./context.ts";
import { formatBounds, inflected, withArticle } from "./grammar.ts";
import { type Line, line } from "./line.ts";
import { cardName, markTerm } from "./names.ts";

/** Where some cards are, in words that go before or after their noun. */
export interface Whereabouts {
  readonly before?: string;
  readonly after?: string;
}

/** A card is taken "from" a pile, and counted "in" it. */
export function inPile(pile: Pile = "hand", preposition = "in"): Whereabouts {
  if (pile === "hand") return { after: " in hand" };
  if (pile === "held" || pile === "destroyed") return { before: pile === "held" ? "set-aside " : "destroyed " };
  if (pile === "played" && preposition === "from") return { before: "played " };
  return { after: ` ${preposition} your ${pile} pile` };
}

export function nounOf(pile: Pile = "hand"): Noun {
  return pile === "hand" ? "card or hazard" : "card";
}

/** What a card that passes a filter is known to be. `noun` is what was known without it. */
export function nounBy({ is, frozen, givesTools }: Filter = {}, noun: Noun): Noun {
  if (is) return is === "player" ? "card" : is;
  return givesTools ? "hazard" : frozen ? "card" : noun;
}

function nounText(filter: Filter, { world }: TextContext, noun: Noun, isPlural: boolean): Line {
  const { keyword, template } = filter;
  const [tag, known] = [keyword === undefined ? "" : `${keyword} `, nounBy(filter, noun)];
  if (template !== undefined) return line`${tag}${cardName(world, template)}${isPlural ? " cards" : ""}`;
  if (known !== "card or hazard" || keyword === undefined) return line`${tag}${inflected(known, isPlural)}`;
  // Of the game's own tags, this one is a noun.
  if (keyword === "Spore" && !isPlural) return line`${keyword}`;
  return line`${tag}${inflected(keyword === CONCEALED ? "hazard" : "card", isPlural)}`;
}

function notText(not: Filter, context: TextContext, noun: Noun, isPlural: boolean): Line {
  const isAlone = Object.keys(not).length === 1;
  const opening = isPlural ? " that are not " : " that is not ";
  if (isAlone && not.mark !== undefined) return line` without ${markTerm(context.world, not.mark)}`;
  if (isAlone && not.template !== undefined) return line` other than ${cardName(context.world, not.template)}`;
  if (isAlone && not.keyword !== undefined) return line`${opening}${not.keyword}`;
  return line`${opening}${isPlural ? cardsText(not, context, noun, true) : oneText(not, context, noun)}`;
}

/** " whose cost is 3 or more" or, where it is about more than that card, " (if you have no Heat)". */
function whenText(filter: Filter, context: TextContext, noun: Noun): Line {
  const { when } = filter;
  if (!when) return [];
  const inner = about(context, nounBy(filter, noun), filter.self);
  const [first, second] = comparisonsOf(when);
  const amount = typeof first?.amount === "object" && !second ? first.amount : null;
  const isOwn = amount?.kind === "Stat" && amount.of === "it" && isUnscaled(amount) && !filter.self;
  const { atLeast = 0, atMost } = first ?? {};
  if (isOwn && amount.name === "cost" && typeof atLeast === "number" && typeof atMost !== "object")
    return line` of cost ${formatBounds(atLeast, atMost)}`;
  return isOwn
    ? line` ${context.sayCondition(when, { ...inner, it: WHO })}`
    : line` (if ${context.sayCondition(when, inner)})`;
}

function either(value: boolean | undefined, yes: string, no: string): string {
  return value === undefined ? "" : value ? yes : no;
}

/** "its twin", for a filter that asks for that and no more. There is only ever one. */
export function twinText(filter: Filter = {}, context: TextContext): Line | null {
  const { twin, ...rest } = filter;
  if (!twin || Object.keys(rest).length > 0) return null;
  // A hazard's own hooks and changes are about nothing else.
  const isOwn = twin === "self" && (isHook(context.field) || (context.field === "change" && !context.mark));
  return line`${possessive(isOwn ? IT : mention(context, twin))} twin`;
}

/** "Slow hazard with Rust", with no article. `other` goes before what is not the card itself. */
export function cardsText(
  filter: Filter = {},
  context: TextContext,
  noun: Noun,
  isPlural: boolean,
  place: Whereabouts = {},
  other = "other ",
): Line {
  const twinned = twinText(filter, context);
  if (twinned) return twinned;
  const { twin, paired } = filter;
  const { self, frozen, upgradable, mark, beside, after, givesTools, not } = filter;
  // Each of these can only be in hand.
  const { before = "", after: where = "" } = self || beside || after || twin || frozen ? {} : place;
  const gives = isPlural ? " that give" : " that gives";
  const kind = line`${either(paired, "paired ", "lone ")}${either(frozen, "frozen ", "unfrozen ")}${either(upgradable, "upgradable ", "")}${before}${nounText(filter, context, noun, isPlural)}`;
  const isNarrowed = (paired ?? frozen ?? upgradable ?? filter.keyword ?? filter.template ?? filter.is) !== undefined;
  return [
    self
      ? line`${context.self}${isNarrowed ? line` (if ${IT} is ${withArticle(kind)})` : ""}`
      : line`${either(self, "", other)}${kind}${where}`,
    mark === undefined ? [] : line` with ${markTerm(context.world, mark)}`,
    line`${either(upgradable, "", " with no upgrade")}`,
    beside ? line` beside ${mention(context, beside)}` : [],
    after ? line` after ${mention(context, after)}` : [],
    twin ? line` paired with ${mention(context, twin)}` : [],
    not ? notText(not, context, nounBy(filter, noun), isPlural) : [],
    whenText(filter, context, noun),
    line`${either(givesTools, `${gives} tools`, `${gives} no tools`)}`,
  ].flat();
}

/** "a hazard", "an Obstructed hazard", "another card", "this card". */
export function oneText(filter: Filter = {}, context: TextContext, noun: Noun, place?: Whereabouts): Line {
  const words = cardsText(filter, context, noun, false, place, "another ");
  return filter.self === undefined && !twinText(filter, context) ? withArticle(words) : words;
}
