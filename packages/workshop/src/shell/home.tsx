import { formatFileProblem, isPack, PACKED_EXTENSION } from "@walkers-wake/worlds/package";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { CARDS, pathOf } from "../draft/files.ts";
import type { Keeper } from "../draft/keeper.ts";
import type { DraftHeader } from "../draft/shelf.ts";
import { importFiles } from "../draft/transfer.ts";
import { useHost } from "./host.ts";
import { NewPack } from "./new-pack.tsx";
import { addDraft, release, startDraft, startPack, unsaved } from "./opened.ts";

const WHEN = new Intl.DateTimeFormat("en", { dateStyle: "medium", timeStyle: "short" });

function Drafts(): JSX.Element | null {
  const { shelf, go, say, Dialog } = useHost();
  const [stored, setStored] = useState<readonly DraftHeader[]>([]);
  const [doomed, setDoomed] = useState<DraftHeader | null>(null);
  const list = (): Promise<void> =>
    shelf.list().then(setStored, () => say("Your drafts could not be read: this browser’s storage is blocked."));
  useEffect(() => {
    list();
    return shelf.watch(list);
  }, []);
  const owed = unsaved().map(({ id, draft }) => ({ id, name: draft.name, revision: 0, savedAt: 0 }));
  const saved = stored.filter(({ id }) => !owed.some((each) => each.id === id)).sort((a, b) => b.savedAt - a.savedAt);
  const remove = ({ id }: DraftHeader): void => {
    setDoomed(null);
    release(id);
    shelf.remove(id).then(list, () => say("It could not be deleted."));
  };
  if (owed.length + saved.length === 0) return null;
  return (
    <section class="panel">
      <h2>Your drafts</h2>
      <ul class="rows">
        {[...owed, ...saved].map((draft) => (
          <li key={draft.id}>
            <p>
              <b>{draft.name}</b>
              <small>{draft.savedAt ? `Saved ${WHEN.format(draft.savedAt)}` : "Not saved"}</small>
            </p>
            <div class="buttons">
              <button
                type="button"
                class="button primary"
                aria-label={`Open ${draft.name}`}
                onClick={() => go(`workshop=${draft.id}`, "push")}
              >
                Open
              </button>
              <button type="button" class="button" aria-label={`Delete ${draft.name}`} onClick={() => setDoomed(draft)}>
                Delete
              </button>
            </div>
          </li>
        ))}
      </ul>
      {doomed && (
        <Dialog title="Delete this draft?" kicker={doomed.name} class="question" onClose={() => setDoomed(null)}>
          <p>This cannot be undone. A file that you exported, or a copy that you installed, stays as it is.</p>
          <footer>
            <button type="button" class="button" onClick={() => remove(doomed)}>
              Yes, delete it
            </button>
            <button type="button" class="button primary" onClick={() => setDoomed(null)}>
              Keep it
            </button>
          </footer>
        </Dialog>
      )}
    </section>
  );
}

export function Home(): JSX.Element {
  const host = useHost();
  const [isBusy, setBusy] = useState(false);
  const open = (make: () => Promise<Keeper>): void => {
    if (isBusy) return;
    setBusy(true);
    make()
      .then(
        ({ id }) => host.go(`workshop=${id}`, "push"),
        ({ message }: Error) => host.say(message),
      )
      .finally(() => setBusy(false));
  };
  const take = (chosen: readonly File[]): void =>
    open(async () => {
      const {
        value: files,
        problems: [problem],
      } = await importFiles(chosen);
      if (files && (isPack(files) || files.has(pathOf(files, CARDS)))) return addDraft(host, files);
      throw new Error(
        problem ? formatFileProblem(chosen[0]?.name ?? "", problem) : "This is not a world: it has no cards.json.",
      );
    });
  const onChange = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    if (input.files?.length) take([...input.files]);
    input.value = "";
  };
  useEffect(() => {
    // Anywhere else in the game, a dropped world is installed.
    const onDrop = (event: DragEvent): void => {
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      event.stopPropagation();
      take([...event.dataTransfer.files]);
    };
    window.addEventListener("drop", onDrop, true);
    return () => window.removeEventListener("drop", onDrop, true);
  });
  return (
    <host.Page title="Workshop" class="ws-home">
      <Drafts />
      <section class="panel">
        <h2>Make a world</h2>
        <p>
          Start with seven cards that already play, or carry on with a {PACKED_EXTENSION} file or a package’s folder.
        </p>
        <div class="buttons">
          <button type="button" class="button primary" onClick={() => open(() => startDraft(host))}>
            Start a small world
          </button>
          <label class="button file">
            Open a file
            <input class="unseen" type="file" onChange={onChange} />
          </label>
          <label class="button file">
            Open a folder
            <input
              class="unseen"
              type="file"
              ref={(input) => input?.setAttribute("webkitdirectory", "")}
              onChange={onChange}
            />
          </label>
        </div>
      </section>
      <NewPack onStart={(id) => open(() => startPack(host, id))} />
      <section aria-busy={isBusy}>
        <h2>Remix a world</h2>
        <ul class="tiles">
          {host.sources.map((source) => (
            <li key={source.id}>
              <button
                type="button"
                class="tile"
                aria-label={`Remix ${source.name}`}
                onClick={() => open(() => startDraft(host, source))}
              >
                <img src={source.poster} alt="" loading="lazy" />
                <b>{source.name}</b>
                <small>{source.tagline}</small>
              </button>
            </li>
          ))}
        </ul>
      </section>
    </host.Page>
  );
}
