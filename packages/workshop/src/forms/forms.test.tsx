import { afterAll, beforeAll, expect, setDefaultTimeout, test } from "bun:test";
import { EFFECT_KINDS, formatLine } from "@walkers-wake/engine";
import { Window } from "happy-dom";
import { render } from "preact";
import { act } from "preact/test-utils";
import { SMALL } from "../../test/drafts.ts";
import { Draft } from "../draft/draft.ts";
import { CARDS, dataOf, FEATS, JOURNEY, MANIFEST, META, schemaOf, THEME, withField } from "../draft/files.ts";
import { valueAt } from "../json/paths.ts";
import { kindOffers, legalNames, withAdded } from "../schema/offers.ts";
import { scopeAt } from "../schema/scope.ts";
import { firstSeed } from "../schema/seeds.ts";
import { sentenceOf } from "../schema/sentence.ts";
import { shapeOf } from "../schema/shape.ts";
import { shapeAt } from "../schema/walk.ts";
import { BenchContext } from "../shell/bench.ts";
import { fieldId } from "../shell/focus.ts";
import { HostContext } from "../shell/host.ts";
import { Field, InFile } from "./field.tsx";

setDefaultTimeout(60_000);

const window = new Window();
beforeAll(() => void Object.assign(globalThis, { document: window.document }));
afterAll(() => void delete globalThis.document);

/** It has one of everything that an effect can name. */
const RICH = [
  [["counters"], { Air: { help: "Air" } }],
  [["marks"], { Rust: { help: "Rust" }, Soot: { help: "Soot" } }],
  [["boonPools", "more"], ["Bucket"]],
  [["cardTemplates", "Coin"], { kind: "keepsake" }],
  [["cardTemplates", "Ring"], { kind: "keepsake" }],
  [["cardTemplates", "Egg"], { kind: "world", cost: 1, timer: 2, onHatch: { kind: "None" } }],
].reduce((files, [path, value]) => withField(files, CARDS, path, value), SMALL);
const { sketch } = new Draft(RICH);
const EFFECT = ["cardTemplates", "Bucket", "effect"];
const at = (path, files = RICH) => [
  scopeAt(files, CARDS, path),
  shapeAt(shapeOf(schemaOf(CARDS)), dataOf(files, CARDS), path),
];
const offered = (path, files) => kindOffers(...at(path, files)).filter(({ why }) => !why);
const kinds = (path, files) => offered(path, files).map(({ kind }) => kind);

test("every effect is offered somewhere, and what is offered makes a valid world", () => {
  const path = ["cardTemplates", "The Flood", "triggers", 0, "effect"];
  const offers = offered(path);
  expect(offers.map(({ kind }) => kind)).toEqual(EFFECT_KINDS);
  const draft = new Draft(withField(RICH, CARDS, path, { kind: "Sequence", steps: offers.map(({ value }) => value) }));
  expect(draft.report.problems.filter(({ severity }) => severity === "error")).toEqual([]);
});

test("what is not legal in a place is not offered there", () => {
  const early = withField(RICH, CARDS, ["rules"], {
    triggers: [{ on: "turnEnd", early: true, effect: { kind: "None" } }],
  });
  const inRule = kinds(["rules", "triggers", 0, "effect"], early);
  expect(["Heal", "DealProgress", "Hit", "DestroySelf"].filter((kind) => inRule.includes(kind))).toEqual(["Heal"]);
  expect([kinds(EFFECT).includes("AddMark"), kinds(EFFECT, SMALL).includes("AddMark")]).toEqual([true, false]);
  const gift = withField(RICH, CARDS, EFFECT, { kind: "GainKeepsake", template: "Coin" });
  expect(legalNames(scopeAt(gift, CARDS, [...EFFECT, "template"]), "card")).toEqual(["Coin", "Ring"]);
  const memory = ["memories", "Spare Pair", "triggers", 0, "effect"];
  expect(scopeAt(RICH, JOURNEY, memory).faultsOf({ kind: "Change", counter: "Air", by: 1 })).not.toBeEmpty();
});

test("a field comes with the one that it needs, and in place of one that it excludes", () => {
  const puddle = ["cardTemplates", "Puddle"];
  const [scope, shape] = at(puddle);
  expect(
    withAdded(scope, shape.kinds.get("world"), valueAt(dataOf(RICH, CARDS), puddle), "timer").value,
  ).toHaveProperty("onHatch");
  const [inEffect, effects] = at(EFFECT);
  const { value } = withAdded(
    inEffect,
    effects.kinds.get("Create"),
    { kind: "Create", template: "Coin" },
    "pool",
    undefined,
    true,
  );
  expect(value).toEqual({ kind: "Create", pool: "tools" });
});

test.each([
  [
    { kind: "DealProgress", base: 1, bonus: { tag: "Wet", amount: 1 } },
    "Deal [base] Progress. +[bonus,amount] against [bonus,tag].",
  ],
  [{ kind: "FreezeCards", amount: 1, duration: 2 }, "Freeze [amount] card for [duration] turns."],
  [{ kind: "Change", counter: "Air", by: { kind: "That" } }, "Gain [by] [counter]."],
])("the form of %j is its sentence", (effect, expected) => {
  const { pieces, rest } = sentenceOf(sketch, at(EFFECT)[1].kinds.get(effect.kind), effect);
  expect([pieces.map((piece) => piece.text ?? `[${piece.path}]`).join(""), rest]).toEqual([expected, []]);
});

test("a number that the words cap is not misstated", () => {
  const effect = { kind: "OfferBoon", setId: "tools", offeredCount: 3, chooseCount: 1 };
  expect(formatLine(sentenceOf(sketch, at(EFFECT)[1].kinds.get("OfferBoon"), effect).pieces)).toBe(
    "Gain 1 of 3 offered cards.",
  );
});

/** Each field of each group, once, with the least value of the whole that has it. `wrap` puts a value where `shape` stands. */
function* fieldsIn(shape, path, wrap, seen) {
  if (seen.has(shape)) return;
  seen.add(shape);
  const within = (inner, step, put) => fieldsIn(inner, [...path, step], (value) => wrap(put(value)), seen);
  if (shape.type === "either") for (const option of shape.options) yield* fieldsIn(option, path, wrap, seen);
  else if (shape.type === "kinds") for (const kind of shape.kinds.values()) yield* fieldsIn(kind, path, wrap, seen);
  else if (shape.type === "list") yield* within(shape.item, 0, (value) => [value]);
  else if (shape.type === "table") yield* within(shape.item, "Air", (value) => ({ Air: value }));
  else if (shape.type !== "group") yield { shape, path, whole: wrap(firstSeed(shape, sketch)) };
  else
    for (const [key, slot] of shape.fields)
      yield* within(slot.shape, key, (value) => ({
        ...firstSeed({ ...shape, part: undefined }, sketch),
        [key]: value,
      }));
}

/** Gives a control another value, as a person would. */
function operate(control) {
  if (control.tagName === "SELECT") control.selectedIndex = (control.selectedIndex + 1) % control.options.length;
  else control.value = { number: String(Number(control.value) + 1), color: "#123456" }[control.type] ?? "other";
  for (const type of ["input", "change"]) control.dispatchEvent(new window.Event(type));
}

test.each([CARDS, META, THEME, FEATS, JOURNEY, MANIFEST, "scenarios/tools.json"])(
  "every field of the schema of %s has a control that writes it",
  (file) => {
    const root = shapeOf(schemaOf(file));
    const fields = [...fieldsIn(root, [], (value) => value, new Set())].filter(
      ({ shape }) => shape.words?.length !== 1,
    );
    const pictures = ["inset", "backdrop", "overlay", "cardfront"].map((of) => [
      of,
      { key: "picked", field: `${of}Key` },
    ]);
    const host = {
      RichText: ({ spans }) => formatLine(spans),
      Dialog: ({ children }) => children,
      gallery: new Map(pictures),
    };
    const missed = fields.filter(({ shape, path, whole }) => {
      // The form of the group around it, which is where a field could be left out.
      const around = path.slice(
        0,
        path.findLastIndex((step) => typeof step === "string"),
      );
      const writes = [];
      const draft = { files: RICH, sketch, report: { problems: [] }, set: (_, where) => writes.push(String(where)) };
      draft.change = (files) => valueAt(dataOf(files, file), path) === "picked" && writes.push(String(path));
      const page = window.document.createElement("div");
      render(
        <HostContext.Provider value={host}>
          <BenchContext.Provider value={{ draft }}>
            <InFile file={file}>
              <Field shape={shapeAt(root, whole, around)} path={around} value={valueAt(whole, around)} label="Field" />
            </InFile>
          </BenchContext.Provider>
        </HostContext.Provider>,
        page,
      );
      const field = [...page.querySelectorAll("[data-field]")].find(
        (each) => each.dataset.field === fieldId(file, path),
      );
      const control = field?.querySelector("input, select, textarea");
      // A name that others refer to is committed whole, by a rename.
      if (control?.matches(".ws-pending")) return shape.type !== "text";
      if (control?.type === "file")
        for (const button of ["[aria-label^=Gallery]", "li button"]) act(() => field.querySelector(button).click());
      else if (control) operate(control);
      return !writes.includes(String(path));
    });
    expect(fields).not.toBeEmpty();
    expect(missed.map(({ path }) => path.join("."))).toEqual([]);
  },
  30_000,
);
