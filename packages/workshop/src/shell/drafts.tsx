import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { aboutOf, titlesOf } from "../draft/about.ts";
import type { DraftHeader, Shelf } from "../draft/shelf.ts";
import { useHost } from "./host.ts";
import { release, unsaved } from "./opened.ts";

const WHEN = new Intl.DateTimeFormat("en", { dateStyle: "medium", timeStyle: "short" });

async function describedOn(shelf: Shelf): Promise<DraftHeader[]> {
  const describe = async (header: DraftHeader): Promise<DraftHeader> => {
    const stored = header.about ? undefined : await shelf.read(header.id).catch(() => undefined);
    return stored ? { ...header, about: aboutOf(stored.files) } : header;
  };
  return Promise.all((await shelf.list()).map(describe));
}

function timesOf({ origin, savedAt, revision }: DraftHeader): string {
  if (!savedAt) return "Not saved";
  const came = origin && `${origin.words}, ${WHEN.format(origin.at)}`;
  return [came, (!came || revision > 1) && `Saved ${WHEN.format(savedAt)}`].filter(Boolean).join(" · ");
}

export function Drafts(): JSX.Element | null {
  const { shelf, go, say, stopSecondClick, Dialog } = useHost();
  const [stored, setStored] = useState<readonly DraftHeader[]>([]);
  const [doomed, setDoomed] = useState<DraftHeader | null>(null);
  const list = (): Promise<void> =>
    describedOn(shelf).then(setStored, () => say("Your drafts could not be read: this browser’s storage is blocked."));
  useEffect(() => {
    list();
    return shelf.watch(list);
  }, []);
  const owed = unsaved().map(
    ({ id, draft }): DraftHeader => ({ id, name: draft.name, about: aboutOf(draft.files), revision: 0, savedAt: 0 }),
  );
  const saved = stored.filter(({ id }) => !owed.some((each) => each.id === id)).sort((a, b) => b.savedAt - a.savedAt);
  const titles = titlesOf([...owed, ...saved]);
  const remove = ({ id }: DraftHeader): void => {
    setDoomed(null);
    release(id);
    shelf.remove(id).then(list, () => say("It could not be deleted."));
  };
  if (owed.length + saved.length === 0) return null;
  return (
    <section class="panel" onClickCapture={stopSecondClick}>
      <h2>Your drafts</h2>
      <ul class="rows">
        {[...owed, ...saved].map((draft) => (
          <li key={draft.id}>
            <p>
              <b>{titles.get(draft.id)}</b>
              <small>{draft.about}</small>
              <small>{timesOf(draft)}</small>
            </p>
            <div class="buttons">
              <button
                type="button"
                class="button primary"
                aria-label={`Open ${titles.get(draft.id)}`}
                onClick={() => go(`workshop=${draft.id}`, "push")}
              >
                Open
              </button>
              <button
                type="button"
                class="button"
                aria-label={`Delete ${titles.get(draft.id)}`}
                onClick={() => setDoomed(draft)}
              >
                Delete
              </button>
            </div>
          </li>
        ))}
      </ul>
      {doomed && (
        <Dialog
          title="Delete this draft?"
          kicker={titles.get(doomed.id)}
          class="question"
          onClose={() => setDoomed(null)}
        >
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
