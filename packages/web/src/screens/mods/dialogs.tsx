import type { JSX } from "preact";
import type { Mod } from "../../services/mods/mods.ts";
import { CloseFooter, Dialog } from "../../ui/dialog.tsx";
import { ProblemList } from "../../ui/problem-list.tsx";

export type Question =
  | { readonly about: "refusal"; readonly file: string; readonly lines: readonly string[] }
  | { readonly about: "update"; readonly mod: Mod; readonly old: Mod }
  | { readonly about: "removal"; readonly mod: Mod };

export function nameOf({ entry, version }: Mod): string {
  return version ? `${entry.meta.name} ${version}` : entry.meta.name;
}

export function ModDialog({ question, onAnswer }: { question: Question; onAnswer(isYes: boolean): void }): JSX.Element {
  const no = (): void => onAnswer(false);
  if (question.about === "refusal") {
    return (
      <Dialog title="It was not installed" kicker={question.file} class="mod-dialog" onClose={no}>
        <ProblemList lines={question.lines} />
        <CloseFooter onClose={no} />
      </Dialog>
    );
  }
  const isUpdate = question.about === "update";
  const verb = isUpdate ? "Update" : "Remove";
  return (
    <Dialog
      title={`${verb} this mod?`}
      kicker={nameOf(isUpdate ? question.old : question.mod)}
      class="mod-dialog"
      onClose={no}
    >
      {isUpdate && (
        <p>
          <b>{nameOf(question.mod)}</b> has the same id, and takes its place.
        </p>
      )}
      <p>Its wins, feats and replays are kept, and a run in progress goes on in the version that it started in.</p>
      <footer>
        <button type="button" class="button primary" onClick={() => onAnswer(true)}>
          {verb}
        </button>
        <button type="button" class="button" onClick={no}>
          Cancel
        </button>
      </footer>
    </Dialog>
  );
}
