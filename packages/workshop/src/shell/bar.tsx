import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Keeper } from "../draft/keeper.ts";
import { exportDraft } from "../draft/transfer.ts";
import { ShareDialog } from "../share/share-dialog.tsx";
import { useBench } from "./bench.ts";
import { useHost } from "./host.ts";
import { Tool } from "./tool.tsx";
import { unlessFaulty } from "./unless-faulty.ts";

export function Bar({ keeper, onBack }: { keeper: Keeper; onBack(): void }): JSX.Element {
  const host = useHost();
  const bench = useBench();
  const { draft } = bench;
  const [isSharing, setSharing] = useState(false);
  const send = async (how: "download" | "install"): Promise<void> => {
    const failure = {
      value: null,
      problems: [{ message: "It could not be packed. Go online, reload, and try again" }],
    };
    const { value, problems } = await exportDraft(draft).catch(() => failure);
    if (value) host[how](value.name, value.bytes);
    else host.say(`${problems[0]?.message}.`);
  };
  const [save, install] = [() => send("download"), () => send("install")];
  return (
    <>
      <header class="ws-bar">
        <button type="button" class="button" onClick={onBack}>
          Back
        </button>
        <div class="ws-title">
          <h1>{draft.name}</h1>
          {keeper.isFailing ? (
            <p class="ws-unsaved" role="alert">
              Not saved: storage is full or blocked. Export it.
            </p>
          ) : (
            <p class="kicker">Workshop · {keeper.isSaved ? "Saved" : "Saving"}</p>
          )}
        </div>
        <Tool icon="undo" label="Undo" hint="Undo (Ctrl+Z)" disabled={!draft.canUndo} onClick={() => draft.undo()} />
        <Tool
          icon="redo"
          label="Redo"
          hint="Redo (Ctrl+Shift+Z)"
          disabled={!draft.canRedo}
          onClick={() => draft.redo()}
        />
        <button
          type="button"
          class="button ws-install"
          title="Add it to your Mods"
          onClick={() => unlessFaulty(bench, install)}
        >
          Install
        </button>
        <button type="button" class="button" onClick={() => unlessFaulty(bench, save, "Export it anyway")}>
          Export
        </button>
        <button type="button" class="button" onClick={() => unlessFaulty(bench, () => setSharing(true))}>
          Share
        </button>
        <button type="button" class="button primary" onClick={() => unlessFaulty(bench, bench.play)}>
          Play
        </button>
      </header>
      {isSharing && <ShareDialog onExport={save} onInstall={install} onClose={() => setSharing(false)} />}
    </>
  );
}
