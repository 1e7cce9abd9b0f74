import type { Messages } from "@walkers-wake/engine";

const [DELETE, PLAIN_SPACE] = ["Delete it", "Type a plain space in its place"];

/** Each kind of character that is not what it seems: its name, and its fix. */
const IMPOSTORS = {
  quote: ["a curly quote", 'Type a straight " in its place'],
  apostrophe: ["a curly apostrophe", "Type a straight ' in its place"],
  noBreak: ["a no-break space", PLAIN_SPACE],
  zeroWidth: ["a zero-width space", DELETE],
  softHyphen: ["a soft hyphen", DELETE],
  byteOrder: ["a byte-order mark", DELETE],
  tab: ["a tab", PLAIN_SPACE],
  space: ["an unusual space", PLAIN_SPACE],
  dash: ["a typographic dash", "Type a plain - in its place"],
  fullWidth: ["a full-width character", "Type the plain one in its place"],
  invisible: ["an invisible character", DELETE],
} as const;

export type Impostor = keyof typeof IMPOSTORS;

function codeOf(character: string): string {
  return `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`;
}

/** Such as `a no-break space (U+00A0)`. */
export function impostorName(kind: Impostor, character: string): string {
  return `${IMPOSTORS[kind][0]} (${codeOf(character)})`;
}

export function foreignName(letter: string): string {
  return `"${letter}" of another alphabet (${codeOf(letter)})`;
}

/** The parser's codes read as English: `InvalidSymbol` is "invalid symbol". */
function spelledOut(code: string): string {
  return code.replace(/\B[A-Z]/g, " $&").toLowerCase();
}

/** Of a file that cannot be read as JSON. */
// biome-ignore format: one line a message.
export const OF_JSON = {
  tooLarge: (mebibytes: number) => `The file is larger than ${mebibytes} MiB`,
  notUtf8: "This is not UTF-8 text. Save the file as UTF-8",
  empty: "This is not valid JSON: the file is empty",
  keyTwice: (key: string) => `"${key}" appears twice in this object. Rename or remove one`,
  impostor: (kind: Impostor, character: string) => `This is not valid JSON: it has ${impostorName(kind, character)} here. ${IMPOSTORS[kind][1]}`,
  syntax: (code: string) => `This is not valid JSON: ${spelledOut(code)}`,
  syntaxAt: (code: string, token: string) => `This is not valid JSON: ${spelledOut(code)}, at ${token}`,

  backticks: "Remove the lines of backticks that a chat puts round code",
  singleQuotes: 'Put text in straight double quotes: "',
  hash: 'A comment starts with //, and a colour goes in quotes: "',
  capitals: "Write it in lower case",
  richText: "This is rich text. Save the file as plain text",
  bareWord: 'Put names and text in double quotes: "',
} satisfies Messages;
