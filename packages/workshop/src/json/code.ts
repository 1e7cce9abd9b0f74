import {
  autocompletion,
  type CompletionContext,
  type CompletionResult,
  closeBrackets,
  startCompletion,
} from "@codemirror/autocomplete";
import { defaultKeymap } from "@codemirror/commands";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  StreamLanguage,
  syntaxHighlighting,
} from "@codemirror/language";
import { json } from "@codemirror/legacy-modes/mode/javascript";
import { type Diagnostic, lintGutter, lintKeymap, setDiagnostics } from "@codemirror/lint";
import { search, searchKeymap } from "@codemirror/search";
import { Annotation, type Text } from "@codemirror/state";
import { EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import type { Draft } from "../draft/draft.ts";
import { textOf, withFile } from "../draft/files.ts";
import { problemsUnder } from "../forms/notes.tsx";
import { type Completion, completionsAt, insertionOf } from "./complete.ts";
import { lineEndOf } from "./text.ts";

const COLOURS = HighlightStyle.define([
  { tag: tags.string, color: "#8fe3b4" },
  { tag: tags.propertyName, color: "#bfe9ff" },
  { tag: [tags.number, tags.atom, tags.bool], color: "#ffa040" },
  { tag: tags.comment, color: "#a9bccf", fontStyle: "italic" },
]);

const LOOK = EditorView.theme(
  {
    "&": { height: "100%", fontSize: "0.9rem" },
    ".cm-scroller": { fontFamily: "monospace", lineHeight: "1.5" },
    ".cm-gutters, .cm-panels, .cm-tooltip": {
      background: "var(--night)",
      color: "var(--muted)",
      borderColor: "var(--line)",
    },
    ".cm-activeLine": { background: "#ffffff0c" },
  },
  { dark: true },
);

/** Marks a change that came from the draft, and so need not go back to it. */
const fromDraft = Annotation.define<true>();

function diagnosticsIn(doc: Text, draft: Draft, file: string): Diagnostic[] {
  return problemsUnder(draft, file, []).map(({ severity, message, line: number = 1, column = 1 }) => {
    const line = doc.line(Math.min(number, doc.lines));
    const from = Math.min(line.to, line.from + column - 1);
    const { length = 0 } = /^("[^"]*"|[\w.-]+|.)/.exec(doc.sliceString(from, line.to))?.[0] ?? "";
    return { severity, message, from, to: from + length };
  });
}

/** Edits one file until `signal` aborts. In a shadow root, CodeMirror needs no inline style, which the page forbids. */
export function mountCode(frame: HTMLElement, draft: Draft, file: string, signal: AbortSignal): void {
  const root = frame.shadowRoot ?? frame.attachShadow({ mode: "open" });
  const plain = (): string => textOf(draft.files, file).replace(/^\uFEFF|\r/g, "");
  const write = (text: string): void => {
    const old = textOf(draft.files, file);
    const written = (old.startsWith("\uFEFF") ? "\uFEFF" : "") + text.replaceAll("\n", lineEndOf(old));
    draft.change(withFile(draft.files, file, text === "" ? null : written), file);
  };
  const applying =
    (completion: Completion) =>
    (editor: EditorView, _: unknown, start: number, end: number): void => {
      const { anchor, head, ...changes } = insertionOf(editor.state.doc.toString(), start, end, completion);
      editor.dispatch({ changes, selection: { anchor, head }, scrollIntoView: true });
      // An empty pair of quotes is waiting for a kind.
      if (changes.insert.includes('""')) startCompletion(editor);
    };
  const complete = (context: CompletionContext): CompletionResult | null => {
    const { text, from: lineStart } = context.state.doc.lineAt(context.pos);
    const pieces = text.slice(0, context.pos - lineStart).split('"');
    const isQuoted = pieces.length % 2 === 0;
    if (!isQuoted && !context.explicit) return null;
    const typed = isQuoted ? pieces.at(-1) : context.matchBefore(/\w*/)?.text;
    const options = completionsAt(draft, file, context.state.doc.toString(), context.pos);
    return {
      from: context.pos - (typed?.length ?? 0),
      options: options.map((each) => ({ label: each.label, info: each.info, apply: applying(each) })),
      validFor: /^[^"]*$/,
    };
  };
  const view = new EditorView({
    ...{ root, parent: root, doc: plain() },
    extensions: [
      [LOOK, lineNumbers(), highlightActiveLine(), lintGutter(), search({ top: true }), EditorView.lineWrapping],
      [
        StreamLanguage.define({ ...json, tokenTable: { property: tags.propertyName } }),
        syntaxHighlighting(COLOURS),
        bracketMatching(),
        closeBrackets(),
        indentOnInput(),
      ],
      [
        autocompletion({ override: [complete], icons: false }),
        keymap.of([...defaultKeymap, ...searchKeymap, ...lintKeymap]),
      ],
      EditorView.contentAttributes.of({ "aria-label": file }),
      EditorView.updateListener.of(({ docChanged, transactions, state }) => {
        if (docChanged && !transactions.some((each) => each.annotation(fromDraft))) write(state.doc.toString());
      }),
    ],
  });
  let shown: Draft["report"] | undefined;
  const follow = (): void => {
    const [old, text] = [view.state.doc.toString(), plain()];
    if (old !== text) {
      // Only what differs is replaced, so that undo keeps the place.
      let [from, tail] = [0, 0];
      while (from < old.length && old[from] === text[from]) from++;
      while (tail < Math.min(old.length, text.length) - from && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
      const changes = { from, to: old.length - tail, insert: text.slice(from, text.length - tail) };
      view.dispatch({
        changes,
        selection: { anchor: text.length - tail },
        scrollIntoView: true,
        annotations: fromDraft.of(true),
      });
    }
    if (shown !== draft.report) view.dispatch(setDiagnostics(view.state, diagnosticsIn(view.state.doc, draft, file)));
    shown = draft.report;
  };
  follow();
  const stop = draft.subscribe(follow);
  signal.addEventListener("abort", () => {
    stop();
    view.destroy();
  });
}
