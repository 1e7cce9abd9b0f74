import { expect, setDefaultTimeout, test } from "bun:test";
import { generatedWorld } from "../../worlds/test/generate.ts";
import { generatedSteps, WORLD_COUNT } from "../test/generated.ts";
import { naming } from "../test/play.ts";
import { PICKS } from "./effects/kinds/with.ts";
import {
  branchText,
  choicePrompt,
  EFFECT_KINDS,
  formatCard,
  formatLine,
  glossaryOf,
  hostsOf,
  MOMENTS,
  narrate,
  PILES,
  partsOf,
  playerEvents,
  playerView,
  powersText,
  seenEventSchema,
  templateSchema,
} from "./index.ts";
import { countSchema, filterSchema, STATS } from "./language/amount.ts";
import { BANS, NUMBERS, SOURCES } from "./language/powers.ts";
import { DESTINATIONS } from "./model/state.ts";

setDefaultTimeout(WORLD_COUNT * 1000);

const NONSENSE = /undefined|null|NaN|\[object|function| {2}| [,.]|,,/;
const worlds = () => Array.from({ length: WORLD_COUNT }, (_, seed) => generatedWorld(seed));
const prefixed = (prefix, words) => words.map((word) => `${prefix} ${word}`);

function wordsIn(part) {
  const { kind, on, of, forbids, from, pick, to, name, in: pile } = part[part.type];
  return [
    ...prefixed(part.type, [...Object.keys(part[part.type]), kind, on, of, forbids, from, name]),
    ...prefixed(kind, [pick, to, pile]),
  ];
}

test("generated worlds use every word of the language", () => {
  const used = new Set(
    worlds()
      .flatMap(hostsOf)
      .flatMap(({ host }) => [...prefixed(host.kind, Object.keys(host)), ...[...partsOf(host)].flatMap(wordsIn)]),
  );
  const fieldsOf = ({ shape }) => Object.keys(shape).filter((field) => field !== "insetKey");
  const language = [
    ...prefixed("effect", [...EFFECT_KINDS, "labels", "pool", "else", "min", "card"]),
    ...prefixed("With", [...PICKS, ...PILES]),
    ...prefixed("Move", DESTINATIONS),
    ...prefixed("count", [
      ...countSchema.options.flatMap((each) => [each.shape.kind.value, ...fieldsOf(each)]),
      ...STATS,
    ]),
    ...prefixed("Cards", PILES),
    ...prefixed("filter", fieldsOf(filterSchema)),
    ...prefixed("trigger", [...MOMENTS, ...SOURCES, "counter", "where", "when", "limit", "early"]),
    ...prefixed("change", [...NUMBERS, ...BANS, "where", "when", "from", "by", "times", "max"]),
    ...templateSchema.options.flatMap((each) => prefixed(each.shape.kind.value, fieldsOf(each))),
  ];
  expect(language.filter((word) => !used.has(word))).toEqual([]);
});

test("all their cards, marks and rules can be put into words", () => {
  for (const world of worlds()) {
    const cards = Object.keys(world.templates).flatMap((id) => [
      formatCard(world, id),
      ...glossaryOf(world, id).flat(),
    ]);
    const rules = powersText(world, world.rules ?? {}).map(formatLine);
    expect([...cards, ...rules].filter((text) => NONSENSE.test(text))).toEqual([]);
  }
});

test("play in them meets every kind of event but the abort, and each event and question can be put into words", () => {
  const unmet = new Set(seenEventSchema.options.map(({ shape }) => shape.type.value));
  unmet.delete("RunAborted");
  for (const { world, seed, before, after, events } of generatedSteps(WORLD_COUNT * 4)) {
    const { choice } = playerView(world, after);
    const seen = playerEvents(world, before, events);
    const branches = choice?.kind === "branch" ? choice.options.map((each) => branchText(world, choice, each)) : [];
    const asked = choice ? [choicePrompt(world, choice), ...branches].map(formatLine) : [];
    const said = [...seen.flatMap((event) => narrate(world, event) ?? []), ...asked];
    naming(seed, () => expect(said.filter((text) => !text || NONSENSE.test(text))).toEqual([]));
    for (const { type } of seen) unmet.delete(type);
  }
  expect([...unmet]).toEqual([]);
});
