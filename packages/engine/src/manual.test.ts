import { expect, test } from "bun:test";
import { whiteout } from "../test/worlds.ts";
import { PICKS } from "./effects/kinds/with.ts";
import { BUILT_IN, effectText, formatLine, LIMITS, MOMENTS, PILES, powersText } from "./index.ts";
import { countSchema, filterSchema, STATS } from "./language/amount.ts";
import { BANS, NUMBERS, SOURCES } from "./language/powers.ts";
import { MAX_AMOUNT, MAX_VALUE, MOST_COUNTERS, MOST_EARLY_DEPTH, MOST_MARKS, MOST_POWERS } from "./model/limits.ts";
import { DESTINATIONS } from "./model/state.ts";

const page = await Bun.file(`${import.meta.dir}/../../../.lore/reference/modding/language.md`).text();

test("the manual of the language has each of its words", () => {
  const counts = countSchema.options.map(({ shape }) => shape.kind.value);
  const lists = [MOMENTS, PILES, STATS, PICKS, DESTINATIONS, NUMBERS, BANS, SOURCES, counts];
  const words = [...lists.flat(), ...BUILT_IN.keys(), ...Object.keys(filterSchema.shape)];
  expect(words.filter((word) => !page.includes(`\`${word}\``))).toEqual([]);
});

test("it states the limits that are enforced", () => {
  const rows = Object.entries({
    "A written number": MAX_AMOUNT,
    "Counters in a world": MOST_COUNTERS,
    "Marks in a world": MOST_MARKS,
    "Triggers on one host, and changes": MOST_POWERS,
    "a changed number": MAX_VALUE,
    "Steps in one action": LIMITS.steps,
    "within each other": MOST_EARLY_DEPTH,
    "set off 100": LIMITS.work,
  }).map(([what, most]) => `${what} | ${most.toLocaleString("en")} |`);
  expect(rows.filter((row) => !page.includes(row))).toEqual([]);
});

test("its examples print what it says", () => {
  const examples = [...page.matchAll(/```json\n([^`]*)\n```\n\n> (.*)/g)];
  expect(examples).toHaveLength(5);
  for (const [, source, text] of examples) {
    const data = JSON.parse(source.slice(source.indexOf("{")));
    const lines =
      data.of || data.triggers
        ? powersText(whiteout, data.of ? { changes: [data] } : data)
        : effectText(whiteout, data);
    expect(lines.map(formatLine)).toEqual([text]);
  }
});
