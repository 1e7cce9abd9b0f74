import type { With } from "../effects/kinds/with.ts";
import type { Question } from "../model/state.ts";
import { cardsText, type Noun, nounOf, PILE_WORDS, valueText, withArticle } from "./amounts.ts";
import { IT, type TextContext } from "./context.ts";
import { extended, formatLine, formatRange, joinLines, type Line, leading, line } from "./line.ts";

/** A hit can only be for a hazard, so the words need not say "card or hazard". */
function nounFor(effect: With): Noun {
  return effect.do.kind === "Hit" ? "hazard" : effect.do.kind === "Upgrade" ? "card" : nounOf(effect.in);
}

/** A hazard is never anywhere but in hand, so that goes unsaid. */
function described(effect: With, context: TextContext, isPlural: boolean): Line {
  const { where, in: pile = "hand" } = effect;
  const place = where?.is === "hazard" || nounFor(effect) === "hazard" ? "" : PILE_WORDS[pile];
  return cardsText(where, context, nounFor(effect), isPlural, place);
}

/** "a hazard", "2 random cards in hand", "the hazard with the highest cost", "each card set aside". */
function pickedText(effect: With, context: TextContext, size: number | string): Line {
  const { pick, min = size, by = 0, where } = effect;
  if (where?.self) return described(effect, context, false);
  if (pick === "all") return line`each ${described(effect, context, false)}`;
  const isOne = size === 1 && min === 1;
  const cards = described(effect, context, size !== 1);
  const many = size === 1 ? "" : `${size} `;
  if (pick === "choose")
    return isOne ? withArticle(cards) : line`${formatRange(typeof min === "object" ? "Y" : min, size)} ${cards}`;
  if (pick === "random") return line`${many || "a "}random ${cards}`;
  if (pick === "oldest") return line`the ${many}oldest ${cards}`;
  const isBare = typeof by === "object" && by.kind === "Stat" && Math.abs(by.times ?? 1) === 1 && by.of === "it";
  if (isBare)
    return line`the ${many}${cards} with the ${by.times === -1 ? "lowest" : "highest"} ${by.name === "energyCost" ? "Energy cost" : by.name}`;
  return line`the ${many}${cards} where ${valueText(by, { ...context, it: IT })} is highest`;
}

/** "Deal 2 Progress to a random hazard", or if that cannot be one sentence, "Choose a card: Upgrade it. Discard it." */
export function pickText(effect: With, context: TextContext): Line[] {
  const { pick, count = 1, min } = effect;
  const picked = pickedText(effect, context, typeof count === "object" ? "X" : count);
  const letters = (
    [
      ["X", count],
      ["Y", min],
    ] as const
  ).flatMap(([letter, amount]) =>
    typeof amount === "object" ? [line`${letter} is ${valueText(amount, context)}.`] : [],
  );
  const sentences = context.say(effect.do, { ...context, it: IT });
  const [only = [], second] = sentences;
  const mentions = only.filter((span) => span === IT[0]);
  const isInline =
    !second && mentions.length === 1 && !context.ruleFor(effect.do).nests && !/\bits\b/.test(formatLine(only));
  if (isInline) return [only.flatMap((span) => (span === IT[0] ? picked : span)), ...letters];
  if (pick === "all") return [leading(line`For ${picked}`, sentences)];
  const lead = line`${pick === "choose" ? "Choose" : "Take"} ${picked}`;
  return [
    count === 1 ? line`${lead}: ${joinLines(sentences, " ")}` : leading(line`${lead}, and for each`, sentences),
    ...letters,
  ];
}

export function pickPrompt(effect: With, { min, max }: Question, context: TextContext): Line {
  const cards = described(effect, context, max !== 1);
  const what = joinLines(context.say(effect.do, { ...context, it: IT }), " ");
  const choose = line`Choose ${min === 1 && max === 1 ? withArticle(cards) : line`${formatRange(min, max)} ${cards}`}`;
  return what.length > 0 ? extended(choose, line`: ${what}`) : choose;
}
