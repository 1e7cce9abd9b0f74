import type { WorldEntry } from "@walkers-wake/worlds";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { formatLink } from "../services/replay/link.ts";
import { type Recording, replayOf } from "../services/run/story.ts";
import { copy } from "./copy.ts";
import { Dialog } from "./dialog.tsx";
import { download } from "./download.ts";

export interface ReplayProps {
  readonly entry: WorldEntry;
  readonly recording: Recording;
}

export function DownloadReplay({ entry, recording }: ReplayProps): JSX.Element {
  const save = (): void => download(`${entry.id}.replay.json`, JSON.stringify(replayOf(entry.world, recording)));
  return (
    <button type="button" class="button" onClick={save}>
      Download replay
    </button>
  );
}

export function ShareDialog({ entry, recording, onClose }: ReplayProps & { onClose(): void }): JSX.Element {
  const [link, setLink] = useState("");
  const [outcome, setOutcome] = useState(
    entry.isMod
      ? "The whole run is in the link. Whoever opens it needs this version of the mod."
      : "The whole run is in the link. It needs no account.",
  );
  useEffect(
    () => void formatLink(entry, recording).then((fragment) => setLink(location.origin + location.pathname + fragment)),
    [],
  );
  return (
    <Dialog title="Share this run" class="share" onClose={onClose}>
      <label class="field">
        Link
        <input readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
      </label>
      <p role="status">{outcome}</p>
      <footer>
        <button type="button" class="button primary" disabled={!link} onClick={() => copy(link).then(setOutcome)}>
          Copy link
        </button>
        <DownloadReplay entry={entry} recording={recording} />
        <button type="button" class="button" onClick={onClose}>
          Close
        </button>
      </footer>
    </Dialog>
  );
}
