import type { WorldEntry } from "@walkers-wake/worlds";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { addressOf, formatLink } from "../services/replay/link.ts";
import { type Recording, replayOf } from "../services/run/story.ts";
import { Button } from "./button.tsx";
import { copy } from "./copy.ts";
import { Dialog } from "./dialog.tsx";
import { download } from "./download.ts";

export interface ReplayProps {
  readonly entry: WorldEntry;
  readonly recording: Recording;
}

/** Saves a replay file. `text` is asked for only then. */
export function DownloadButton({
  name,
  text,
  primary,
}: {
  name: string;
  text(): string;
  primary?: boolean;
}): JSX.Element {
  return (
    <Button primary={primary} onClick={() => download(`${name}.replay.json`, text())}>
      Download replay
    </Button>
  );
}

export function DownloadReplay({ entry, recording }: ReplayProps): JSX.Element {
  return <DownloadButton name={entry.id} text={() => JSON.stringify(replayOf(entry.world, recording))} />;
}

interface LinkDialogProps {
  readonly what: "run" | "Journey";
  readonly note: string;
  /** Gives the link's fragment. Without it, there is no link. */
  format?(): Promise<string>;
  /** The button for its file. */
  readonly children: ComponentChildren;
  onClose(): void;
}

export function LinkDialog({ what, note, format, children, onClose }: LinkDialogProps): JSX.Element {
  const [link, setLink] = useState("");
  const [outcome, setOutcome] = useState(note);
  useEffect(() => void format?.().then((fragment) => setLink(addressOf(fragment))), []);
  return (
    <Dialog title={`Share this ${what}`} class="share" onClose={onClose}>
      {format && (
        <label class="field">
          Link
          <input readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
        </label>
      )}
      <p role="status">{outcome}</p>
      <footer>
        {format && (
          <Button primary disabled={!link} onClick={() => copy(link).then(setOutcome)}>
            Copy link
          </Button>
        )}
        {children}
        <Button onClick={onClose}>Close</Button>
      </footer>
    </Dialog>
  );
}

export function ShareDialog({ entry, recording, onClose }: ReplayProps & { onClose(): void }): JSX.Element {
  const ofMod = entry.isMod ? "Whoever opens it needs this version of the mod." : "It needs no account.";
  const needs = entry.world.packs ? "So are the rules of its add-on packs, which nobody need install." : ofMod;
  const format = (): Promise<string> => formatLink(entry, recording);
  return (
    <LinkDialog what="run" note={`The whole run is in the link. ${needs}`} {...{ format, onClose }}>
      <DownloadReplay entry={entry} recording={recording} />
    </LinkDialog>
  );
}
