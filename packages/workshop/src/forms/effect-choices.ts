import { formatLine, type Line, type Span } from "@walkers-wake/engine";
import { withValue } from "../json/paths.ts";
import { effectWords } from "../schema/effect-words.ts";
import { kindOffers, legalNames } from "../schema/offers.ts";
import type { Scope } from "../schema/scope.ts";
import { nests, states, wordsOf } from "../schema/sentence.ts";
import type { Group, Kinds } from "../schema/shape.ts";
import { mentionsIn } from "../schema/walk.ts";
import { inSentence, nounOf, wordOf } from "../schema/words.ts";
import type { Choice } from "../shell/bench.ts";

/** Whether it has no words of its own, or only those of the effects in it. */
function isWordless({ kinds }: Kinds, kind: string): boolean {
  return kind === "None" || nests(kinds.get(kind) as Group);
}

/**
 * Each effect as it would read. One that names a card, a counter or a mark has a blank there, and is also listed once
 * for each name that could fill it.
 */
export function effectChoices(scope: Scope, shape: Kinds, old: unknown, write: (effect: unknown) => void): Choice[] {
  const { world } = scope;
  const say = (effect: unknown): Line => wordsOf(world, effect);
  const offers = kindOffers(scope, shape, old, (effect) => !/^$|\b0\b/.test(formatLine(say(effect))));
  return offers.flatMap(({ kind, value, why }): Choice[] => {
    const { title, help, also } = effectWords(kind);
    const plain = { label: title, note: help, also: `${also} ${kind}`, why, take: () => write(value) };
    if (why || isWordless(shape, kind)) return [plain];
    const worded = { ...plain, label: kind, note: `${title}. ${help}`.trim(), words: say(value) };
    const [mention] = [...mentionsIn(shape, value)].filter(({ names }) => names !== "keyword");
    if (!mention) return [worded];
    const { path, names: sort, name: first } = mention;
    const noun = sort === "card" ? inSentence(wordOf("kind", world.templates[first]?.kind)) : nounOf(sort);
    const blanked = (span: Span): Span =>
      states(span, sort, first) ? { ...span, text: span.text.replace(first, `[${noun}]`) } : span;
    const naming = (name: string): unknown => withValue(value, path, name);
    return [
      { ...worded, words: worded.words.map(blanked) },
      ...legalNames(scope, sort, naming).map((name) => ({
        ...{ ...worded, name, label: `${worded.label}: ${name}`, words: say(naming(name)) },
        ...(sort === "pool" && { note: `${title}. From the pool ${name}.` }),
        take: () => write(naming(name)),
      })),
    ];
  });
}
