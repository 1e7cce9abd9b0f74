import { ALL_HOOKS, followedBy } from "@walkers-wake/engine";
import type * as z from "zod";
import { HINTS } from "../messages/hints.ts";
import type { Option } from "../messages/values.ts";
import { OF_VALUES } from "../messages/values.ts";

const TYPES = ["number", "int", "string", "boolean", "array"] as const;

function typeOf(expected: string): Option {
  return TYPES.find((type) => type === expected) ?? "object";
}

function exactly(values: readonly unknown[]): Option[] {
  return values.map((value) => ({ value }));
}

/** What each option of a union is, for a value that is none of them. */
function optionsOf(options: readonly (readonly z.core.$ZodIssue[])[]): Option[] {
  return options.flatMap(([first]) => {
    if (first?.code === "invalid_value") return exactly(first.values);
    return first?.code === "invalid_type" ? typeOf(first.expected) : [];
  });
}

function expectedBy(issue: z.core.$ZodRawIssue): Option[] {
  if (issue.code === "invalid_type") return [typeOf(issue.expected)];
  const options = issue.code === "invalid_union" ? optionsOf(issue.errors) : [];
  const are = (first: Option, second: Option): boolean =>
    options.length === 2 && options[0] === first && options[1] === second;
  // In the card language, only an amount and a condition may be these.
  if (are("number", "object")) return ["number", "count"];
  return are("object", "array") ? ["condition"] : options;
}

const EFFECT_FIELDS: readonly unknown[] = ["effect", "do", "then", "else", ...ALL_HOOKS];

/** What to write in place of a value of the wrong type, where the slip is a common one. */
function fixFor({ input, path = [] }: z.core.$ZodRawIssue, expected: readonly Option[]): string | undefined {
  const field = path.at(-1);
  if (typeof input === "string" && /^(-?\d+|true|false)$/.test(input.trim())) return HINTS.removeQuotes;
  if (input === "X" && expected.includes("count")) return HINTS.xCost;
  if (field === "limit" && typeof input === "number") return HINTS.limitPer(input);
  const isSteps = Array.isArray(input) && EFFECT_FIELDS.includes(field);
  return isSteps ? HINTS.useSequence : undefined;
}

/** Said to an author, in place of zod's words. A schema's own message still comes first. */
export function wording(issue: z.core.$ZodRawIssue): string | undefined {
  const { input } = issue;
  const expected = expectedBy(issue);
  if (expected.length > 0) return followedBy(OF_VALUES.wrongType(input, expected), fixFor(issue, expected));
  if (issue.code === "invalid_key") {
    const bounds = issue.issues.flatMap((each) => (each.code === "too_big" ? Number(each.maximum) : []));
    return bounds.length > 0 ? OF_VALUES.longName(Math.min(...bounds)) : OF_VALUES.emptyName;
  }
  if (issue.code === "invalid_value") {
    if (typeof input !== "string") return OF_VALUES.wrongValue(exactly(issue.values));
    const isWord = issue.values.some((value) => typeof value === "string");
    return isWord ? OF_VALUES.unknownWord(input) : OF_VALUES.quotedValue(exactly(issue.values));
  }
  if (issue.code !== "too_big" && issue.code !== "too_small") return undefined;
  const [bound, ofText, ofList, ofNumber] =
    issue.code === "too_big"
      ? [Number(issue.maximum), OF_VALUES.longText, OF_VALUES.longList, OF_VALUES.tooLarge]
      : [Number(issue.minimum), OF_VALUES.shortText, OF_VALUES.shortList, OF_VALUES.tooSmall];
  if (typeof input === "string") return ofText(input.length, bound);
  return Array.isArray(input) ? ofList(input.length, bound) : ofNumber(input, bound);
}
