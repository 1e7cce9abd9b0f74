import type { With } from "../effects/kinds/with.ts";
import type { Effect } from "../effects/table.ts";
import { type Amount, type Filter, isCount } from "../language/amount.ts";
import { partsOf } from "../language/walk.ts";
import type { Question } from "../model/state.ts";
import { clause, sizesText } from "./clauses.ts";
import { about, type Noun, type TextContext } from "./context.ts";
import { LETTERS, lettersText, STAT_WORDS, valueText } from "./count-text.ts";
import { cardsText, inPile, nounBy, nounOf, oneText, twinText, type Whereabouts } from "./filter-text.ts";
import { counted, formatRange, withArticle } from "./grammar.ts";
import { type Line, line, term } from "./line.ts";

const PLAYED: Whereabouts = { after: " you played" };

/** Where its cards lie. Those that are picked by their order in a pile, or replayed, are spoken of as a player would. */
function placeOf({ pick, in: pile, do: effect }: With): Whereabouts {
  if (pile === "played" && (pick === "newest" || effect.kind === "Replay")) return PLAYED;
  if (pile === "discard" && pick === "newest") return { after: " of your discard pile" };
  return inPile(pile, effect.kind === "Move" ? "from" : "in");
}

/** " (Shove: 2 HP)": what a pick would replay, as the table stands. */
function replayedText(effect: With, context: TextContext): Line {
  const { do: each } = effect;
  const cards = each.kind === "Replay" && each.card !== "self" && context.replays?.(effect, context.field);
  if (!cards) return [];
  const names = cards.length > 2 ? counted(cards.length, "card") : cards.map(([name]) => name).join(", ");
  const loss = each.against && names ? `: ${cards.reduce((sum, [, hp]) => sum + hp, 0)} HP` : "";
  return [{ text: ` (${names || "none yet"}${loss})`, isLive: true }];
}

/** The cards that a `With` picks among. To hit them all is to hit the hazards, and those are only ever in hand. */
function among(picker: With): [Filter, Noun, Whereabouts] {
  const { pick, where = {}, in: pile, do: effect } = picker;
  const noun = nounBy(
    where,
    pick === "all" && effect.kind === "Hit" && effect.card !== "self" ? "hazard" : nounOf(pile),
  );
  const place = noun === "hazard" && (pile ?? "hand") === "hand" ? {} : placeOf(picker);
  const isImplied = effect.kind === "Upgrade" && where.upgradable;
  return [isImplied ? { ...where, upgradable: undefined } : where, noun, place];
}

/** "a hazard", "up to 2 cards in hand". */
function chosenText(effect: With, context: TextContext, min: number | string, max: number | string): Line {
  const [where, noun, place] = among(effect);
  if (where.self || twinText(where, context) || (min === 1 && max === 1)) return oneText(where, context, noun, place);
  return line`${formatRange(min, max)} ${cardsText(where, context, noun, max !== 1, place)}`;
}

/** "costliest" or "cheapest", for a pick that goes by what its cards cost. */
function extremeOf(effect: With): string | null {
  const [{ by }, [, noun]] = [effect, among(effect)];
  if (!isCount(by) || by.kind !== "Stat" || by.of !== "it" || noun === "card or hazard") return null;
  if (by.name !== (noun === "card" ? "energyCost" : "cost")) return null;
  return (by.times ?? 1) < 0 ? "cheapest" : "costliest";
}

/** "2 random cards in hand", "the hazard with the highest cost", "each set-aside card". */
function pickedText(effect: With, context: TextContext, word: (amount: Amount) => number | string): Line {
  const { pick, count = 1, min = count, by = 0 } = effect;
  const [[where, noun, place], size] = [among(effect), pick === "all" ? 1 : word(count)];
  if (pick === "choose") return chosenText(effect, context, word(min), size);
  const cards = cardsText(where, context, noun, size !== 1, place);
  if (where.self || twinText(where, context)) return cards;
  const many = size === 1 ? "" : `${size} `;
  if (pick === "all" && effect.in === "discard" && !effect.where && effect.do.kind === "Move")
    return line`your discard pile`;
  if (pick === "all") return line`each ${cards}`;
  if (pick === "random") return size === 1 ? withArticle(line`random ${cards}`) : line`${size} random ${cards}`;
  if (pick === "newest" && effect.in === "discard") return line`the top ${many}${cards}`;
  if (place === PLAYED && pick !== "highest") return line`the ${pick === "oldest" ? "first" : "last"} ${many}${cards}`;
  if (pick !== "highest") return line`the ${many}${pick} ${cards}`;
  const isBare = isCount(by) && "of" in by && by.of === "it" && (by.per ?? by.max) === undefined && by.times !== 0;
  if (!isBare) return line`the ${many}${cards} for which ${valueText(by, about(context, noun))} is highest`;
  const extreme = extremeOf(effect);
  if (extreme) return line`the ${many}${extreme} ${cards}`;
  const [least, most] = by.kind === "Stat" ? ["lowest", "highest"] : ["least", "most"];
  return line`the ${many}${cards} with the ${(by.times ?? 1) < 0 ? least : most} ${by.kind === "Stat" ? STAT_WORDS[by.name] : by.name}`;
}

/** Whether a step acts on `it` and speaks of it in no other way, so that the pick can be its object. */
function takesObject(effect: Effect, { ruleFor }: TextContext): boolean {
  const { needsScope, nests } = ruleFor(effect);
  if (effect.kind === "BecomeCopy") return effect.card !== "self" || effect.of === "it";
  if (effect.kind === "Pair") return false;
  if (!needsScope || nests || ("card" in effect && effect.card === "self")) return false;
  return [...partsOf({ triggers: [{ on: "play", effect }] })].every((part) => {
    if (part.type === "filter")
      return part.filter.beside !== "it" && part.filter.after !== "it" && part.filter.twin !== "it";
    return part.type !== "count" || !("of" in part.count) || part.count.of !== "it";
  });
}

/** "deal 2 Progress to a random hazard", "destroy a card in hand, then draw 1", "for each hazard, lose 1 HP". */
export function pickText(effect: With, context: TextContext): Line[] {
  const { pick, count = 1, min, do: each } = effect;
  const counts = pick === "all" ? [] : [count, min].filter(isCount);
  const picked = pickedText(effect, context, (amount) =>
    isCount(amount) ? (LETTERS[counts.indexOf(amount)] ?? "") : amount,
  );
  const inner = about(context, among(effect)[1]);
  const isOne = pick !== "all" && count === 1 && (min ?? 1) === 1;
  const [first = each, ...rest] = isOne && each.kind === "Sequence" ? each.steps : [];
  const isSized = isOne && each.kind === "If" && takesObject(each.then, context);
  const sizes = isSized && sizesText(each, { ...inner, it: picked }, inner);
  if (sizes) return [sizes];
  const words = (): Line => {
    if (takesObject(first, context)) {
      const after = rest.length > 0 ? line`, then ${clause({ kind: "Sequence", steps: rest }, inner)}` : [];
      // To choose from the hand goes without saying, but a card from a pile could be taken for a random one.
      if (pick === "choose" && (effect.in ?? "hand") !== "hand")
        return line`choose ${picked}, and ${clause(first, isOne ? inner : { ...inner, it: line`them` })}${after}`;
      // "The hazard with the lowest cost per HP lost" would name a ratio.
      const isLettered =
        counts.length === 0 && ((pick === "highest" && !extremeOf(effect)) || effect.where?.when !== undefined);
      return line`${clause(first, { ...inner, it: picked, isLettered })}${after}`;
    }
    if (pick === "choose") return line`choose ${picked}, and ${isOne ? "" : "for each, "}${clause(each, inner)}`;
    return line`for ${pick === "all" || isOne ? "" : "each of "}${picked}, ${clause(each, inner)}`;
  };
  return [line`${words()}${lettersText(counts, context)}${replayedText(effect, context)}`];
}

/** What a pick is for, where one word says it. */
function purposeOf(effect: Effect): Line | null {
  if ("card" in effect && effect.card === "self") return null;
  if (effect.kind === "Hit") return [term("progress", "hit")];
  if (effect.kind === "Replay" && !effect.against) return line`replay`;
  if (effect.kind === "Copy") return line`copy`;
  if (effect.kind === "Upgrade") return [term("upgrade", "upgrade")];
  if (effect.kind !== "Move") return null;
  if (effect.to === "destroyed") return [term("destroy", "destroy")];
  if (effect.to === "held") return [term("held", "set aside")];
  return effect.to === "discard" ? [term("discard", "discard")] : effect.to === "hand" ? [term("draw", "take")] : null;
}

/** "choose a card in hand to upgrade", "choose a hazard: put 2 Rust on it". */
export function pickPrompt(effect: With, { min, max }: Question, context: TextContext): Line {
  const [chosen, purpose] = [chosenText(effect, context, min, max), purposeOf(effect.do)];
  if (purpose) return line`choose ${chosen} to ${purpose}`;
  return line`choose ${chosen}: ${max === 1 ? "" : "for each, "}${clause(effect.do, about(context, among(effect)[1]))}`;
}
