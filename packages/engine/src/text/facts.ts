// Rules and previews word the same thing differently: "Gain 2 Heat." and "+2 Heat". A span's `fact` lets them be matched.
import type { TextContext } from "./context.ts";
import type { Line, Span } from "./line.ts";
import { cardName } from "./names.ts";

export function factOf(kind: "counter" | "gained", name: string, amount: number): string {
  return `${kind} ${amount} ${name}`;
}

/** The name of one card that is gained. As a part of a longer sentence, that is no plain fact. */
export function gainedName({ world, isClause }: TextContext, templateId: string): Span {
  return { ...cardName(world, templateId), fact: isClause ? undefined : factOf("gained", templateId, 1) };
}

/** Whether some rules have a sentence that says just what a phrase of a preview does. */
export function isEcho(rules: Line, phrase: Line): boolean {
  return phrase.some(({ fact }) => fact !== undefined && rules.some((span) => span.fact === fact));
}
