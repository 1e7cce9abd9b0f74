export type Hash = [number, number, number, number];

/** Each bit of the word bears on every bit of the result. */
export const avalanche = (word: number): number => {
  const a = Math.imul(word ^ (word >>> 16), 0x21f0aaad);
  const b = Math.imul(a ^ (a >>> 15), 0x735a2d97);
  return b ^ (b >>> 15);
};

/** 128 well-mixed bits, of the parts as one text. It tells texts apart; it is not cryptographic. Changing it changes every deal. */
export const hashText = (...parts: readonly string[]): Hash => {
  let a = 0x243f6a88;
  let b = 0x13198a2e;
  let c = 0x299f31d0;
  let d = 0x082efa98;
  for (const text of parts)
    for (let i = 0; i < text.length; i++) {
      a = avalanche(a ^ text.charCodeAt(i));
      b = avalanche(b + a);
      c = (Math.imul(c, 0x01000193) + b) | 0;
      d = Math.imul(d ^ a, 0x2c1b3c6d) ^ (d >>> 13);
    }
  return [avalanche(a ^ c), avalanche(b ^ d), avalanche(c + b), avalanche(d + a)];
};

const sortKeys = (_key: string, value: unknown): unknown => {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
};

/** 32 hex digits for a JSON value, whatever the order of its keys. */
export const hashJson = (value: unknown): string =>
  hashText(JSON.stringify(value, sortKeys))
    .map((word) => (word >>> 0).toString(16).padStart(8, "0"))
    .join("");
