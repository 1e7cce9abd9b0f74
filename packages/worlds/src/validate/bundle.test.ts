import { expect, setDefaultTimeout, test } from "bun:test";
import { altered, assetExists, problemsOf } from "../../test/bundles.ts";
import { admit } from "../admission.ts";
import { checkArt, compileBundle, formatProblem, worldDataRegistry } from "../index.ts";

setDefaultTimeout(60_000);

const card =
  (id, fields) =>
  ({ cards }) =>
    Object.assign(cards.cardTemplates[id], fields);
const drift = (fields) => card("Powder Drift", fields);
const top =
  (fields) =>
  ({ cards }) =>
    Object.assign(cards, fields);
const acts =
  (change) =>
  ({ cards }) =>
    change(cards.deckComposition.acts);
const some = (count, ...ids) =>
  acts((all) => Object.assign(all[2], { some: { count, from: ids.map((templateId) => ({ templateId, count: 2 })) } }));
const clean = compileBundle(altered(() => {}));

test("a shipped bundle has no problem, and compiles to something deeply frozen", () => {
  expect(clean.problems).toEqual([]);
  expect(Object.isFrozen(clean.value.world.templates["Black Ice Ramp"].onEndOfTurn.steps[0])).toBe(true);
});

test.each([
  ["an unknown effect", drift({ onCleared: { kind: "Explode" } }), 'Unknown kind "Explode"'],
  [
    "the stale top-deck effect",
    drift({ onCleared: { kind: "AddWorldCardToTop" } }),
    'Use "AddWorldCardToDeck" with "bTop": true',
  ],
  [
    "an unknown field",
    drift({ texture: 1 }),
    'Unknown field "texture". Remove it, or use one of: canExile, timer, onHatch, keepsProgress,',
  ],
  ["a missing cost", drift({ cost: undefined }), 'Missing field "cost" (at cardTemplates["Powder Drift"].cost)'],
  ["a fractional number", drift({ cost: 1.5 }), "1.5 is not a whole number"],
  [
    "a minimum above its maximum",
    card("Space Heater", { effect: { kind: "DestroyCardInHand", min: 2, max: 1 } }),
    "min must not be greater than max",
  ],
  ["the stale keyword", drift({ keywords: ["Hidden"] }), 'The word is "Obstructed"'],
  [
    "an unknown tag in a bonus",
    card("Space Heater", { effect: { kind: "DealProgress", base: 1, bonus: { tag: "Wet", amount: 1 } } }),
    'Unknown keyword "Wet"',
  ],
  [
    "an unknown card",
    drift({ onCleared: { kind: "GainCard", template: "constructor" } }),
    'Unknown card "constructor"',
  ],
  [
    "a hazard as a reward",
    drift({ onCleared: { kind: "GainCard", template: "Door" } }),
    '"Door" is a hazard, but a player card is needed',
  ],
  [
    "a player card in an act",
    acts(([one]) => one.cards.push({ templateId: "Dash", count: 1 })),
    "(at deckComposition.acts[0].cards[4].templateId)",
  ],
  [
    "a hazard in a pool that is offered",
    (bundle) => {
      top({ boonPools: { tools: ["Door"] } })(bundle);
      drift({ onCleared: { kind: "OfferBoon", setId: "tools", offeredCount: 1, chooseCount: 1 } })(bundle);
    },
    "(at boonPools.tools[0])",
  ],
  [
    "an unknown pool",
    drift({ onCleared: { kind: "OfferBoon", setId: "x", offeredCount: 1, chooseCount: 1 } }),
    'Unknown boon pool "x"',
  ],
  ["an unknown threat", top({ threat: "Yeti" }), 'Unknown card "Yeti". Add it to "cardTemplates" (at threat)'],
  [
    "a second Walker by an effect",
    drift({ onCleared: { kind: "AddWorldCardToDeck", template: "The Walker" } }),
    "The Walker comes once",
  ],
  [
    "a nested choice in a concealed hazard's hook",
    drift({ keywords: ["Concealed:1"], onCleared: { kind: "Sequence", steps: [{ kind: "DealProgress", base: 1 }] } }),
    "would give a concealed hazard away",
  ],
  [
    "a concealed hazard that cannot be discarded",
    drift({ keywords: ["Concealed:1"], discardable: false }),
    "must be discardable",
  ],
  [
    "an unknown card that varies",
    some(1, "Powder Drift", "Nope"),
    "(at deckComposition.acts[2].some.from[1].templateId)",
  ],
  ["a closer that varies", some(1, "The Walker"), "The Walker always comes"],
  ["more picks than copies", some(3, "Powder Drift"), "holds only 2 (at deckComposition.acts[2].some.count)"],
  ["two acts", acts((all) => all.shift()), "exactly 3 acts"],
  ["no closer", acts((all) => all[2].cards.pop()), "The Walker must come exactly once"],
  ["a closer that is not last", acts((all) => all[2].cards.reverse()), "The Walker must come exactly once"],
  ["two closers", acts((all) => Object.assign(all[2].cards.at(-1), { count: 2 })), "The Walker must come exactly once"],
  [
    "a redefined shared card",
    ({ cards }) => Object.assign(cards.cardTemplates, { door: cards.cardTemplates["Powder Drift"] }),
    '"door" is a shared card',
  ],
  [
    "names that differ only in case",
    ({ cards }) => Object.assign(cards.cardTemplates, { "powder drift": cards.cardTemplates["Powder Drift"] }),
    "differ only in letter case",
  ],
  ["an id that drifts", ({ theme }) => Object.assign(theme, { worldId: "whiteout" }), 'but here it is "whiteout"'],
  ["a sixth help entry", ({ meta }) => meta.help.push("More."), "at most 5 entries"],
  ["a long help entry", ({ meta }) => meta.help.splice(0, 1, "x".repeat(161)), "161 characters: use at most 160"],
])("%s is an error", (_, change, message) => {
  expect(compileBundle(altered(change)).value).toBeNull();
  expect(problemsOf(change).join("\n")).toContain(message);
});

test("a freeze that locks nothing is only a warning", () => {
  const { value, problems } = compileBundle(
    altered(drift({ onEndOfTurn: { kind: "FreezeCards", amount: 1, duration: 1 } })),
  );
  expect(value).not.toBeNull();
  expect(problems).toMatchObject([
    { severity: "warning", part: "cards", message: expect.stringContaining("locks nothing") },
  ]);
});

test("field names, kinds, keywords and references read the same in another letter case, or with stray spaces", () => {
  const DEFINED = new Set([...Object.keys(clean.value.world.templates)]);
  const retype = (value, style, field) => {
    if (typeof value === "string") return ["name", "insetKey"].includes(field) ? value : style(value);
    if (Array.isArray(value)) return value.map((item) => retype(item, style, field));
    if (typeof value !== "object") return value;
    return Object.fromEntries(
      Object.entries(value).map(([key, child]) => [DEFINED.has(key) ? key : style(key), retype(child, style, key)]),
    );
  };
  for (const style of [(text) => text.toUpperCase(), (text) => text.toLowerCase(), (text) => ` ${text}\t`]) {
    expect(compileBundle(altered((bundle) => Object.assign(bundle, { cards: retype(bundle.cards, style) })))).toEqual(
      clean,
    );
  }
});

test("a registry refuses two owners of an id, a feat or a mechanic", () => {
  const twin = { entry: compileBundle(altered(() => {})).value, errors: [] };
  const { entries, problems } = admit([twin, twin]);
  expect(entries).toHaveLength(1);
  expect(problems.join("\n")).toMatch(
    /own the id "whiteout-parking-garage".*own the feat "heat-keeper".*own the freeze mechanic/s,
  );
});

test("a missing, absent or shared picture is an error", () => {
  const artProblems = (change, exists = assetExists) =>
    checkArt(compileBundle(altered(change)).value, exists)
      .map(formatProblem)
      .join();
  expect(
    artProblems(
      () => {},
      (path) => !path.includes("overlay"),
    ),
  ).toContain("intrusion-overlay.webp is missing");
  expect(artProblems(drift({ insetKey: undefined }))).toContain("has no picture");
  expect(artProblems(drift({ insetKey: "shared-inset-door" }))).toContain("already used");
});

test("every shipped picture exists", () => {
  for (const entry of worldDataRegistry.values()) expect(checkArt(entry, assetExists)).toEqual([]);
});
