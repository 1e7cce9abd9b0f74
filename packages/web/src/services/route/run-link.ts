import { normalizeSeed } from "@walkers-wake/engine";
import { isDealtSeed } from "../run/seed.ts";
import { countIn, unpunctuated } from "./address.ts";

interface RunLink {
  /** Blank for a fresh one. */
  readonly seed: string;
  /** The seed without the punctuation that ends the link, if a chat may have put that there. */
  readonly otherSeed: string | null;
  readonly depth: number;
}

/**
 * Reads `?world=…&seed=…&depth=…`. A seed is any text, so one that ends its link in punctuation cannot be trimmed
 * unasked: `seed=:)` is a seed, and `seed=x).` is probably the end of a sentence.
 */
export function readRunLink(search: string): RunLink {
  const query = new URLSearchParams(search);
  const seed = normalizeSeed(query.get("seed") ?? "");
  const trimmed = normalizeSeed(unpunctuated(seed));
  // The game escapes all ASCII that could end a sentence, and a browser escapes the rest, with " ' and >.
  const isOpenEnded = /[?&]seed=[^&]*([^&\w]|_|%22|%27|%3E|%E2%80%(99|9D|A6)|%C2%BB)$/i.test(search);
  // The first release wrote a typed seed's full stop bare, and its links deal at once.
  const isAsReleased = search.endsWith(String(new URLSearchParams({ seed }))) && !isDealtSeed(trimmed);
  const isDoubtful = trimmed !== seed && trimmed !== "" && isOpenEnded && !isAsReleased;
  return { seed, otherSeed: isDoubtful ? trimmed : null, depth: countIn(query, "depth") };
}
