import { branchText, type Choice, joinLines, line, type SeenCard } from "@walkers-wake/engine";
import type { Look } from "@walkers-wake/renderer-pixi";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { RichText } from "../../ui/rich-text.tsx";
import { sharedPhrases } from "../controls/bar.ts";
import type { Controls } from "../controls/controls.ts";
import { InspectDialog } from "./inspect-dialog.tsx";

interface BranchNotesProps {
  readonly look: Look;
  readonly choice: Choice<SeenCard>;
  readonly controls: Controls;
}

/** Under an event's branches: what follows them all, and a way to inspect each card that they name. */
export function BranchNotes({ look, choice, controls }: BranchNotesProps): JSX.Element {
  const [inspected, setInspected] = useState<string | null>(null);
  const shared = sharedPhrases(controls);
  const spans = choice.options.flatMap((branch) => branchText(look.world, choice, branch));
  const named = [...new Set(spans.flatMap(({ card }) => card ?? []))];
  return (
    <>
      {shared.length > 0 && (
        <p class="choice-task">
          <RichText spans={line`Whichever you choose: ${joinLines(shared, ", ")}.`} />
        </p>
      )}
      {named.length > 0 && (
        <div class="named-cards">
          {named.map((id) => (
            <button key={id} type="button" class="chip" onClick={() => setInspected(id)}>
              Inspect {id}
            </button>
          ))}
        </div>
      )}
      {inspected !== null && <InspectDialog look={look} face={inspected} onClose={() => setInspected(null)} />}
    </>
  );
}
