import { formatLine } from "@walkers-wake/engine";
import { render } from "preact";
import { CARDS, dataOf, schemaOf } from "../src/draft/files.ts";
import { sketchIn } from "../src/draft/pack.ts";
import { Field, InFile } from "../src/forms/field.tsx";
import { valueAt } from "../src/json/paths.ts";
import { shapeOf } from "../src/schema/shape.ts";
import { shapeAt } from "../src/schema/walk.ts";
import { BenchContext } from "../src/shell/bench.ts";
import { HostContext } from "../src/shell/host.ts";

function wordsIn(node) {
  if (node.nodeType === 3) return node.textContent;
  if (node.matches(".ws-select")) return `[${node.firstChild.textContent}]`;
  if (node.matches("input")) return `[${node.value}]`;
  return node.matches("button, .ws-caption, .ws-note") ? "" : [...node.childNodes].map(wordsIn).join(" ");
}

/** The form of a part of `cards.json` as it reads, with each control in brackets. It needs a global `document`. */
export function formAsRead(files, path) {
  const [data, page] = [dataOf(files, CARDS), document.createElement("div")];
  const draft = { files, sketch: sketchIn(files), report: { problems: [] } };
  render(
    <HostContext.Provider value={{ RichText: ({ spans }) => formatLine(spans) }}>
      <BenchContext.Provider value={{ draft }}>
        <InFile file={CARDS}>
          <Field
            shape={shapeAt(shapeOf(schemaOf(CARDS)), data, path)}
            path={path}
            value={valueAt(data, path)}
            label=""
          />
        </InFile>
      </BenchContext.Provider>
    </HostContext.Provider>,
    page,
  );
  return wordsIn(page)
    .replace(/\s+/g, " ")
    .replace(/ ([.,;:])/g, "$1")
    .trim();
}
