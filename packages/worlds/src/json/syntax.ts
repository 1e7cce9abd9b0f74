import { followedBy } from "@walkers-wake/engine";
import { type ParseError, printParseErrorCode } from "jsonc-parser";
import { HINTS } from "../messages/hints.ts";
import { OF_JSON } from "../messages/json.ts";
import { findOddities } from "./characters.ts";

/** How far to either side of a fault its cause is looked for. */
const NEARBY = 300;

/** What other languages allow, by the start of the text that the parser stopped at. */
const HABITS: readonly (readonly [start: RegExp, fix: string])[] = [
  [/^```/, OF_JSON.backticks],
  [/^-?(NaN|Infinity)$/, HINTS.writeNumber],
  [/^['`]/, OF_JSON.singleQuotes],
  [/^#/, OF_JSON.hash],
  [/^(true|false|null)$/i, OF_JSON.capitals],
  [/^\\rtf/, OF_JSON.richText],
  [/^\p{L}/u, OF_JSON.bareWord],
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
  const closer = isUnclosed ? findOddities(before + token).findLast(({ kind }) => kind === "quote") : undefined;
  const odd = own ?? closer;
  if (odd) return [(own ? offset : start) + odd.index, OF_JSON.impostor(odd.kind, odd.character)];
  const cause = token ? OF_JSON.syntaxAt(code, token.slice(0, 30)) : OF_JSON.syntax(code);
  const [, fix] = (code === "InvalidSymbol" && HABITS.find(([habit]) => habit.test(token))) || [];
  return [offset, followedBy(cause, fix)];
}
