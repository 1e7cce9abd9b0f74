import {
  CONCEALED,
  followedBy,
  type Problem,
  type ProblemCode,
  type Reason,
  TAGS,
  upgradedId,
} from "@walkers-wake/engine";
import { distance } from "fastest-levenshtein";
import { hiddenIn } from "../json/characters.ts";
import { foldName, type Stray, valueAt } from "../json/respell.ts";
import { HINTS } from "../messages/hints.ts";
import { fieldFor } from "./keywords.ts";
import { type Advice, about } from "./reason.ts";

/** Words that an author may well write, and that no spelling distance would lead to the right one from. */
const OTHER_WORDS: ReadonlyMap<string, string> = new Map([
  ["word addworldcardtotop", HINTS.toTop],
  ["word hazard", HINTS.hazardsKind],
  ["word world", HINTS.hazardInFilter],
  ["word relic", HINTS.relicsKind],
  ["counter health", HINTS.wordIs("hp")],
  ["keyword hidden", HINTS.wordIs("Obstructed")],
]);

/** Other games' words, and other effects' fields, with what they may mean here. Only one that fits its place is offered. */
const SYNONYMS: ReadonlyMap<string, readonly string[]> = new Map([
  ["endofturn", ["turnEnd"]],
  ["startofturn", ["turnStart"]],
  ["damage", ["hpLoss"]],
  ["exhaust", ["destroyed", "destroy"]],
  ["deck", ["draw"]],
  ["do", ["effect", "then"]],
  ["effect", ["do", "then"]],
  ["if", ["when"]],
  ["condition", ["when"]],
  ["filter", ["where"]],
  ["amount", ["by", "base"]],
  ["base", ["amount"]],
  ["name", ["counter", "template"]],
  ["cards", ["cardTemplates"]],
]);

/** Other games' effects, with their spaces and dashes gone. Here `Damage` hurts the player, and progress a hazard. */
const EFFECT_SYNONYMS: readonly (readonly [words: RegExp, kind: string])[] = [
  [/^(self|take|player)dam|^dam\w*(self|player)$|^lose(hp|health|life)/, "Damage"],
  [/^(deal|dam|attack|hit).*(all|every)|^aoe/, "DealProgressAll"],
  [/^(deal|do|inflict)d[am]|^dam\w*(enemy|hazard|target|monster)|^(attack|strike)/, "DealProgress"],
  [/^(gain|restore)(hp|health|life)/, "Heal"],
  [/^(gain|add)mana/, "GainEnergy"],
];

/** For the engine's own findings, which it also makes in replays and saves, where nobody can act on them. */
const FIXES: Partial<Record<ProblemCode, string>> = {
  "needs player": HINTS.nameOfKind("player"),
  "needs world": HINTS.nameOfKind("world"),
  "needs keepsake": HINTS.nameOfKind("keepsake"),
  noKind: HINTS.giveKind,
  walkerNotLast: HINTS.endWithWalker,
};

const LONGEST_COMPARED = 100;
/** Enough for every moment. */
const MOST_LISTED = 13;

/** The known word that `word` is most likely a slip for. */
export function nearest(word: string, known: readonly string[]): string | undefined {
  const typed = foldName(word.slice(0, LONGEST_COMPARED));
  let best: string | undefined;
  let least = Math.max(2, Math.floor(typed.length / 3)) + 1;
  for (const candidate of known) {
    const folded = candidate.toLowerCase();
    const isPart = Math.min(typed.length, folded.length) >= 4 && (folded.includes(typed) || typed.includes(folded));
    const isNearWord = typed.length >= 4 && folded.split(" ").some((each) => distance(typed, each) <= 1);
    const gap = Math.min(distance(typed, folded), isPart || isNearWord ? 2.5 : Number.POSITIVE_INFINITY);
    if (gap < least && gap < typed.length) [best, least] = [candidate, gap];
  }
  return best;
}

/** A hint to follow a message, if any known word is near. */
export function didYouMean(word: string, known: readonly string[]): string | undefined {
  const match = nearest(word, known);
  return match === undefined ? undefined : suggest(word, match);
}

/** Two names may look the same, so what sets them apart is said. */
function suggest(word: string, match: string): string {
  const [here, there] = [hiddenIn(word, match), hiddenIn(match, word)];
  if (here) return HINTS.oddHere(match, here);
  return there ? HINTS.oddThere(match, there) : HINTS.didYouMean(match);
}

/** The known word that a stray most likely stands for. */
export function meantBy({ kind, word, known }: Stray): string | undefined {
  const typed = foldName(word.slice(0, LONGEST_COMPARED));
  const effects = EFFECT_SYNONYMS.flatMap(([words, effect]) => (words.test(typed.replace(/[ _-]/g, "")) ? effect : []));
  const synonyms = kind === "field" || kind === "word" ? [...(SYNONYMS.get(typed) ?? []), ...effects] : [];
  return synonyms.find((each) => known.includes(each)) ?? nearest(word, known);
}

function generalFix({ kind, known }: Stray): string {
  if (kind === "mark") return HINTS.declareMark;
  if (kind === "counter") return HINTS.declareCounter(known);
  if (kind === "keyword") return HINTS.declareKeyword(TAGS, CONCEALED);
  if (kind === "field") return known.length > 0 ? HINTS.removeOrUse(known) : HINTS.remove;
  return known.length > MOST_LISTED ? HINTS.useOneOfMany(known.slice(0, MOST_LISTED)) : HINTS.useOneOf(known);
}

/** What to do about an unknown name of each kind, in a file where the usual advice would be wrong. */
export type Fixes = Readonly<Record<string, Advice>>;

const USUAL_FIXES: Fixes = {
  card: [HINTS.addCard, "unknownCard"],
  pool: [HINTS.addPool, "unknownPool"],
};

function hintFor(stray: Stray, fixes: Fixes): Reason {
  const base = stray.kind === "card" && stray.known.find((id) => foldName(upgradedId(id)) === foldName(stray.word));
  if (base) return [HINTS.noUpgrade(base)];
  if (stray.kind === "field" && foldName(stray.word) === "extends") return [HINTS.extendsWorld, ["extendsWorld"]];
  const other = OTHER_WORDS.get(`${stray.kind} ${foldName(stray.word)}`);
  if (other) return [other];
  const rule = stray.kind === "keyword" && fieldFor(stray.word);
  if (rule) return [rule, ["ruleAsKeyword", stray.word]];
  const meant = meantBy(stray);
  if (meant) return [suggest(stray.word, meant)];
  return about(stray.word, fixes[stray.kind] ?? USUAL_FIXES[stray.kind] ?? [generalFix(stray)]);
}

/** For a value that is wrong in itself, such as a colour or an id. */
function hintForValue(code: ProblemCode | undefined, value: unknown): string | undefined {
  const fix = code && FIXES[code];
  if (fix || typeof value !== "string") return fix;
  if (code === "reserved") return fieldFor(value);
  if (code !== "misspelt") return undefined;
  if (/\.(webp|png|jpe?g)\s*$/i.test(value)) return HINTS.keyNotFile;
  const hidden = hiddenIn(value.trim());
  return hidden && HINTS.hasOddity(hidden);
}

/** Adds the likely fix to each problem whose code has one, in place of that code. */
export function withHints(
  problems: readonly Problem[],
  strays: readonly Stray[],
  data: unknown,
  fixes: Fixes = {},
): Problem[] {
  const byPath = new Map(strays.map((stray) => [JSON.stringify(stray.path), stray]));
  // A file may repeat one slip thousands of times.
  const hints = new Map<string, Reason>();
  return problems.map(({ code, ...problem }) => {
    const stray = code === "unknown" && byPath.get(JSON.stringify(problem.path));
    if (!stray) {
      const fix = hintForValue(code, valueAt(data, problem.path));
      return fix ? { ...problem, message: followedBy(problem.message, fix) } : problem;
    }
    const key = `${stray.kind} ${stray.word} ${["field", "word"].includes(stray.kind) ? stray.known : ""}`;
    const [hint, finding] = hints.get(key) ?? hintFor(stray, fixes);
    hints.set(key, [hint, finding]);
    return { ...problem, message: followedBy(problem.message, hint), ...(finding && { finding }) };
  });
}
