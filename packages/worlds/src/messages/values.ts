import type { Messages } from "@walkers-wake/engine";

const SORTS = {
  number: "a number",
  int: "a whole number",
  string: "text in quotes",
  boolean: "true or false",
  array: "a list in [ ]",
  object: "an object in { }",
  count: 'a count, such as {"kind": "Counter", "name": "energy"}',
  condition: 'a condition, such as {"amount": {"kind": "Counter", "name": "hp"}, "atMost": 5}, or a list of them',
} as const;

/** What a value may be: any of a sort, or just one. */
export type Option = keyof typeof SORTS | { readonly value: unknown };

function either(options: readonly Option[]): string {
  return options.map((each) => (typeof each === "string" ? SORTS[each] : JSON.stringify(each.value))).join(" or ");
}

function shown(value: unknown): string | undefined {
  return typeof value === "object" && value !== null ? "This" : JSON.stringify(value)?.slice(0, 60);
}

/** Of a value that fails its schema, in place of zod's words. */
// biome-ignore format: one line a message.
export const OF_VALUES = {
  wrongType: (value: unknown, options: readonly Option[]) => `${shown(value)} is not ${either(options)}`,
  longName: (most: number) => `This name is too long: use at most ${most} characters`,
  emptyName: "A name cannot be empty",
  unknownWord: (word: string) => `Unknown word ${shown(word)}`,
  wrongValue: (options: readonly Option[]) => `Write ${either(options)} here`,
  quotedValue: (options: readonly Option[]) => `Write ${either(options)} here, with no quotes`,
  longText: (length: number, most: number) => `This text has ${length} characters: use at most ${most}`,
  shortText: (length: number, least: number) => `This text has ${length} characters: use at least ${least}`,
  longList: (length: number, most: number) => `This list has ${length} entries: use at most ${most}`,
  shortList: (length: number, least: number) => `This list has ${length} entries: use at least ${least}`,
  tooLarge: (value: unknown, most: number) => `${shown(value)} is too large: use at most ${most}`,
  tooSmall: (value: unknown, least: number) => `${shown(value)} is too small: use at least ${least}`,
} satisfies Messages;
