import type { PackageFiles } from "@walkers-wake/worlds/package";
import type { JSX } from "preact";
import { useBench } from "./bench.ts";
import { Tool } from "./tool.tsx";

export interface Told {
  readonly title: string;
  readonly lines: readonly string[];
  /** The version that it tells of. */
  readonly files: PackageFiles;
}

/** What the last edit did, until the next one. */
export function Notice({ told, onClose }: { told: Told | null; onClose(): void }): JSX.Element {
  const { draft } = useBench();
  return (
    <div aria-live="polite">
      {told?.files === draft.files && (
        <div class="ws-notice">
          <div>
            <b>{told.title}</b>
            {told.lines.map((line) => (
              <p key={line}>{line}</p>
            ))}
          </div>
          <button type="button" class="chip" onClick={() => draft.undo()}>
            Undo that
          </button>
          <Tool icon="remove" label="Dismiss" onClick={onClose} />
        </div>
      )}
    </div>
  );
}
