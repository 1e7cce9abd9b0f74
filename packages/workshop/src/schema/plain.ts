// The checks are worded for someone with a terminal and a text editor. These put them in the page's words.
import { EFFECT_KINDS, HOOK_LABELS } from "@walkers-wake/engine";
import { effectWords } from "./effect-words.ts";
import { countTitle, labelOf, wordOf } from "./words.ts";

type Rewrites = readonly (readonly [RegExp, (...found: string[]) => string])[];

const rewritten = (text: string, rewrites: Rewrites): string =>
  rewrites.reduce((sofar, [pattern, words]) => sofar.replace(pattern, words), text);

const OF_TERMINAL: Rewrites = [
  [/^There is no insetKey.*/, () => "This card has no picture yet"],
  [/Add assets\/.*, \.png or \.jpg$/, () => "Drop one on its form, or use the Gallery"],
  [
    /^This is not a packed world.*/,
    () => "It is not a .wakeworld file. To use a picture, open a draft and drop it on a card",
  ],
  [/`wake pack` and the Workshop shrink a picture/, () => "Drop it on its form, which shrinks it"],
  [/`wake new` writes an example/, () => "Start a small world to see one"],
  [/: `wake new DIR --extends WORLD`/, () => ": press Start a pack, in the list of drafts"],
];

/** A message with no command and no picture's path. */
export function inPage(message: string): string {
  return rewritten(message, OF_TERMINAL);
}

const FIELDS = [
  ...Object.keys(HOOK_LABELS),
  ..."triggers changes marks keywords counters upgrade timer where when every bonus atLeast atMost".split(" "),
  ..."addToActs offers omens cardTemplates keepsakes forbids".split(" "),
];
/** A one-word kind is also plain English, so it is taken for an effect only after an article or in quotes. */
const [COMPOUND, SINGLE] = [true, false].map((is) =>
  EFFECT_KINDS.filter((kind) => /.[A-Z]/.test(kind) === is).join("|"),
);
const effect = (kind: string): string => `“${effectWords(kind).title}”`;

const OF_JSON: Rewrites = [
  [/ in (?:pack|cards)\.json/g, () => ""],
  [/Use "exhaust": true/, () => "Tick Exhaust"],
  [/(?<=with )"(Counter|Cards|Times|Mark|Stat)"/g, (_, kind = "") => `“${countTitle(kind)}”`],
  [/its "rise" or "fall"/, () => `“${wordOf("on", "rise")}” or “${wordOf("on", "fall")}”`],
  [new RegExp(`"(${FIELDS.join("|")})"|^(onHatch)\\b`, "g"), (_, key, bare = "") => `“${labelOf(key ?? bare)}”`],
  [
    new RegExp(`\\b(an?|Use) (${SINGLE})\\b(?: effect)?`, "g"),
    (_, lead, kind = "") => `${lead === "Use" ? "Use " : ""}${effect(kind)}`,
  ],
  [
    new RegExp(`(?<!["“])(?:\\ban? )?\\b(${COMPOUND})\\b|"(With)"`, "g"),
    (_, kind, quoted = "") => effect(kind ?? quoted),
  ],
];

/** A message that calls fields, counts and effects what the forms call them. */
export function inForms(message: string): string {
  return rewritten(message, OF_JSON);
}
