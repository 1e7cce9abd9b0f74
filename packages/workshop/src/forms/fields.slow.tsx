import { afterAll, beforeAll, expect, test } from "bun:test";
import { formatLine } from "@walkers-wake/engine";
import { Window } from "happy-dom";
import { render } from "preact";
import { act } from "preact/test-utils";
import { RICH } from "../../test/drafts.ts";
import { Draft } from "../draft/draft.ts";
import { CARDS, dataOf, FEATS, JOURNEY, MANIFEST, META, schemaOf, THEME } from "../draft/files.ts";
import { valueAt } from "../json/paths.ts";
import { firstSeed } from "../schema/seeds.ts";
import { shapeOf } from "../schema/shape.ts";
import { shapeAt } from "../schema/walk.ts";
import { BenchContext } from "../shell/bench.ts";
import { fieldId } from "../shell/focus.ts";
import { HostContext } from "../shell/host.ts";
import { Field, InFile } from "./field.tsx";

const window = new Window();
const globals = { document: window.document, matchMedia: (query) => window.matchMedia(query) };
beforeAll(() => void Object.assign(globalThis, globals));
afterAll(() => {
  for (const name of Object.keys(globals)) delete globalThis[name];
});

const { sketch } = new Draft(RICH);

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
);
