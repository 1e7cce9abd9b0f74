import { formatLine } from "@walkers-wake/engine";
import { stemOf } from "../schema/words.ts";
import type { Choice } from "./bench.ts";

/** Those with every word. First come those that have them in what they are called. */
export function matching(choices: readonly Choice[], search: string): Choice[] {
  const typed = search.toLowerCase().split(/\s+/).filter(Boolean).map(stemOf);
  const hasAll = (text: string): boolean => typed.every((word) => text.toLowerCase().includes(word));
  const titleOf = ({ label, words = [] }: Choice): string => `${formatLine(words)} ${label}`;
  const isNamed = (name: string): boolean =>
    typed.some((word) => word.length > 1 && ` ${name.toLowerCase()}`.includes(` ${word}`));
  const isListed = ({ why, name }: Choice): boolean => (name ? isNamed(name) : typed.length > 0 || !why);
  const rank = (choice: Choice): number =>
    Number(Boolean(choice.why)) * 4 +
    Number(!hasAll(titleOf(choice))) * 2 +
    // "Counter" should find the effect before it finds a counter that is called New Counter.
    Number(Boolean(choice.name));
  return choices
    .filter((choice) => isListed(choice) && hasAll(`${titleOf(choice)} ${choice.note ?? ""} ${choice.also ?? ""}`))
    .sort((a, b) => rank(a) - rank(b));
}
