import { isPack, PACKED_EXTENSION } from "@walkers-wake/worlds/package";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { CARDS, pathOf } from "../draft/files.ts";
import type { Keeper } from "../draft/keeper.ts";
import { importFiles } from "../draft/transfer.ts";
import { inPage } from "../schema/plain.ts";
import { Drafts } from "./drafts.tsx";
import { useHost } from "./host.ts";
import { NewPack } from "./new-pack.tsx";
import { addDraft, startDraft, startPack } from "./opened.ts";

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
      const name = chosen[0]?.webkitRelativePath.split("/")[0] || chosen[0]?.name;
      if (files && (isPack(files) || files.has(pathOf(files, CARDS))))
        return addDraft(host, files, `Opened from ${name}`);
      const why = problem ? [problem.file, inPage(problem)].filter(Boolean).join(": ") : "It has no cards.json";
      throw new Error(`“${name}” could not be opened. ${why}.`);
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
