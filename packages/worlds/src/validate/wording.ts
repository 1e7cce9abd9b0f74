import { ALL_HOOKS } from "@walkers-wake/engine";
import type * as z from "zod";

const OBJECT = "an object in { }";
const TYPES: Readonly<Record<string, string>> = {
  number: "a number",
  int: "a whole number",
  string: "text in quotes",
  boolean: "true or false",
  array: "a list in [ ]",
};

/** What each option of a union is, for a value that is none of them. */
function optionsOf(options: readonly (readonly z.core.$ZodIssue[])[]): string[] {
  return options.flatMap(([first]) => {
    if (first?.code === "invalid_value") return first.values.map((value) => JSON.stringify(value));
    return first?.code === "invalid_type" ? (TYPES[first.expected] ?? OBJECT) : [];
  });
}

const COUNT = 'a count, such as {"kind": "Counter", "name": "energy"}';
const CONDITION = 'a condition, such as {"amount": {"kind": "Counter", "name": "hp"}, "atMost": 5}, or a list of them';

function expectedBy(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === "invalid_type") return TYPES[issue.expected] ?? OBJECT;
  if (issue.code !== "invalid_union" || issue.errors.length === 0) return undefined;
  const options = optionsOf(issue.errors).join(" or ");
  // In the card language, only an amount and a condition may be these.
  if (options === `${TYPES.number} or ${OBJECT}`) return `${TYPES.number} or ${COUNT}`;
  return options === `${OBJECT} or ${TYPES.array}` ? CONDITION : options;
}

const EFFECT_FIELDS: readonly unknown[] = ["effect", "do", "then", "else", ...ALL_HOOKS];

/** What to write in place of a value of the wrong type, where the slip is a common one. */
function fixFor({ input, path = [] }: z.core.$ZodRawIssue, expected: string): string | undefined {
  const field = path.at(-1);
  if (typeof input === "string" && /^(-?\d+|true|false)$/.test(input.trim())) return "Remove the quotes";
  if (input === "X" && expected.endsWith(COUNT)) return 'The energy paid for an X cost is {"kind": "That"}';
  if (field === "limit" && typeof input === "number") return `Write {"turn": ${input}} or {"world": ${input}}`;
  const isSteps = Array.isArray(input) && EFFECT_FIELDS.includes(field);
  return isSteps ? 'For several effects, write {"kind": "Sequence", "steps": [...]}' : undefined;
}

/** Said to an author, in place of zod's words. A schema's own message still comes first. */
export function wording(issue: z.core.$ZodRawIssue): string | undefined {
  const { input } = issue;
  const shown = typeof input === "object" && input !== null ? "This" : JSON.stringify(input)?.slice(0, 60);
  const expected = expectedBy(issue);
  if (expected) {
    const fix = fixFor(issue, expected);
    return `${shown} is not ${expected}${fix ? `. ${fix}` : ""}`;
  }
  if (issue.code === "invalid_key") {
    const bounds = issue.issues.flatMap((each) => (each.code === "too_big" ? Number(each.maximum) : []));
    return bounds.length > 0
      ? `This name is too long: use at most ${Math.min(...bounds)} characters`
      : "A name cannot be empty";
  }
  if (issue.code === "invalid_value")
    return typeof input === "string" && issue.values.some((value) => typeof value === "string")
      ? `Unknown word ${shown}`
      : `Write ${issue.values.map((value) => JSON.stringify(value)).join(" or ")} here${typeof input === "string" ? ", with no quotes" : ""}`;
  if (issue.code !== "too_big" && issue.code !== "too_small") return undefined;
  const bound = issue.code === "too_big" ? `at most ${issue.maximum}` : `at least ${issue.minimum}`;
  if (typeof input === "string") return `This text has ${input.length} characters: use ${bound}`;
  if (Array.isArray(input)) return `This list has ${input.length} entries: use ${bound}`;
  return `${shown} is too ${issue.code === "too_big" ? "large" : "small"}: use ${bound}`;
}
