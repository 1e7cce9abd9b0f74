import { normalizeSeed } from "@walkers-wake/engine";

/** 32 characters, without those that are easily misread. */
const ALPHABET = "abcdefghijkmnpqrstuvwxyz23456789";

export function freshSeed(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(8)), (byte) => ALPHABET[byte % ALPHABET.length]).join("");
}

/** The seed that was typed or linked to or, if it is blank, a fresh one. */
export function seedFrom(text: string | null): string {
  return normalizeSeed(text ?? "") || freshSeed();
}
