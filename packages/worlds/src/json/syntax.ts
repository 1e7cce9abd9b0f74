import { type ParseError, printParseErrorCode } from "jsonc-parser";
import { findOddities } from "./characters.ts";

/** How far to either side of a fault its cause is looked for. */
const NEARBY = 300;

/** What other languages allow, by the start of the text that the parser stopped at. */
const HABITS: readonly (readonly [start: RegExp, fix: string])[] = [
  [/^```/, "Remove the lines of backticks that a chat puts round code"],
  [/^-?(NaN|Infinity)$/, "Write a number"],
  [/^['`]/, 'Put text in straight double quotes: "'],
  [/^#/, 'A comment starts with //, and a colour goes in quotes: "'],
  [/^(true|false|null)$/i, "Write it in lower case"],
  [/^\\rtf/, "This is rich text. Save the file as plain text"],
  [/^\p{L}/u, 'Put names and text in double quotes: "'],
];

/** Why `text` is not JSON, and the offset to point at. */
export function explainSyntax(text: string, { offset, length, error }: ParseError): [offset: number, message: string] {
  const code = printParseErrorCode(error);
  const token = text.slice(offset, offset + Math.min(length, NEARBY));
  const before = /[^\r\n]*$/.exec(text.slice(Math.max(0, offset - NEARBY), offset))?.[0] ?? "";
  const isText = token.startsWith('"');
  // Between quotes any character may stand, unless the parser says otherwise, or it was meant to end the text.
  const [own] = findOddities(token).filter(
    ({ index }) => !isText || (code === "InvalidCharacter" && token.charAt(index) < " "),
  );
  const start = offset - before.length;
  const isUnclosed = code === "UnexpectedEndOfString" || (!isText && before.endsWith('"'));
  const closer = isUnclosed ? findOddities(before + token).findLast(({ name }) => name.includes("quote")) : undefined;
  const odd = own ?? closer;
  if (odd) return [(own ? offset : start) + odd.index, `This is not valid JSON: it has ${odd.name} here. ${odd.fix}`];
  const cause = code.replace(/\B[A-Z]/g, " $&").toLowerCase();
  const [, fix] = (code === "InvalidSymbol" && HABITS.find(([habit]) => habit.test(token))) || [];
  return [offset, `This is not valid JSON: ${cause}${token && `, at ${token.slice(0, 30)}`}${fix ? `. ${fix}` : ""}`];
}
