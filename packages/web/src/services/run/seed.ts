import { normalizeSeed } from "@walkers-wake/engine";

/** 32 characters, without those that are easily misread. */
const ALPHABET = "abcdefghijkmnpqrstuvwxyz23456789";

const LENGTH = 8;

/** Whether it looks like a seed that the game picked, and not one that a player typed. */
export function isDealtSeed(seed: string): boolean {
  return seed.length === LENGTH && [...seed].every((letter) => ALPHABET.includes(letter));
}

export function freshSeed(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(LENGTH)), (byte) => ALPHABET[byte % ALPHABET.length]).join(
    "",
  );
}

/** The seed that was typed or linked to or, if it is blank, a fresh one. */
export function seedFrom(text: string | null): string {
  return normalizeSeed(text ?? "") || freshSeed();
}
