import type { JSX } from "preact";

import { CloseFooter, Dialog } from "../../ui/dialog.tsx";
import { ProblemList } from "../../ui/problem-list.tsx";
import { replacementOf } from "./replacement.ts";

/** A world or an add-on pack. */
export interface Named {
  readonly name: string;
  readonly version?: string;
}

export type Question =
  | { readonly about: "refusal"; readonly title: string; readonly file: string; readonly lines: readonly string[] }
  | { readonly about: "update"; readonly mod: Named; readonly old: Named }
  | { readonly about: "removal"; readonly mod: Named };

const WORDING = {
  newer: { title: "Update this mod?", verb: "Update", why: "has the same id, and takes its place." },
  older: { title: "Install an older version?", verb: "Downgrade", why: "is older than the version that you have." },
  other: { title: "Replace this mod?", verb: "Replace", why: "has the same id, and takes its place." },
  removal: { title: "Remove this mod?", verb: "Remove", why: "" },
} as const;

export function nameOf({ name, version }: Named): string {
  return version ? `${name} ${version}` : name;
}

export function ModDialog({ question, onAnswer }: { question: Question; onAnswer(isYes: boolean): void }): JSX.Element {
  const no = (): void => onAnswer(false);
  if (question.about === "refusal") {
    return (
      <Dialog title={question.title} kicker={question.file} class="mod-dialog" onClose={no}>
        <ProblemList lines={question.lines} />
        <CloseFooter onClose={no} />
      </Dialog>
    );
  }
  const isUpdate = question.about === "update";
  const kind = isUpdate ? replacementOf(question.old.version, question.mod.version) : "removal";
  const { title, verb, why } = WORDING[kind];
  return (
    <Dialog title={title} kicker={nameOf(isUpdate ? question.old : question.mod)} class="mod-dialog" onClose={no}>
      {isUpdate && (
        <p>
          <b>{nameOf(question.mod)}</b> {why}
        </p>
      )}
      <p>Its wins, feats and replays are kept, and a run in progress goes on in the version that it started in.</p>
      <footer>
        <button type="button" class={kind === "older" ? "button" : "button primary"} onClick={() => onAnswer(true)}>
          {verb}
        </button>
        <button type="button" class={kind === "older" ? "button primary" : "button"} onClick={no}>
          Cancel
        </button>
      </footer>
    </Dialog>
  );
}
