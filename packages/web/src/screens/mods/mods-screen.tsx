import { PACKED_EXTENSION } from "@walkers-wake/worlds/package";
import type { JSX } from "preact";
import { useGame } from "../../services/game.ts";
import { type Mod, sizeOf } from "../../services/mods/stored.ts";
import { worldPicture } from "../../services/pictures.ts";
import { Page } from "../../ui/page.tsx";
import { StoredCredits } from "./credits.tsx";
import { ModDialog } from "./dialogs.tsx";
import { PackList } from "./pack-list.tsx";
import { namedOf, useInstaller } from "./use-installer.ts";

function ModRow({ mod, onRemove }: { mod: Mod; onRemove(): void }): JSX.Element {
  const game = useGame();
  const { entry, version } = mod;
  const { name, tagline } = entry.meta;
  const facts = [entry.id, version, `${Math.ceil(sizeOf(mod) / 1000).toLocaleString("en")} kB`];
  return (
    <li data-mod={entry.id}>
      <img src={worldPicture(entry, entry.theme.backdropKey)} alt="" />
      <p>
        <b>{name}</b>
        <small>{tagline}</small>
        <small>{facts.filter(Boolean).join(" · ")}</small>
        <StoredCredits mod={mod} />
      </p>
      <div class="buttons">
        <button
          type="button"
          class="button primary"
          aria-label={`Play ${name}`}
          onClick={() => game.play(entry, null, 0)}
        >
          Play
        </button>
        <button
          type="button"
          class="button"
          aria-label={`Remix ${name}`}
          onClick={() => game.go(`workshop&from=${entry.id}`)}
        >
          Remix
        </button>
        <button type="button" class="button" aria-label={`Remove ${name}`} onClick={onRemove}>
          Remove
        </button>
      </div>
    </li>
  );
}

export function ModsScreen(): JSX.Element {
  const game = useGame();
  const { mods } = game.saves;
  const { installed, unusable } = mods;
  const installer = useInstaller();
  const { status, asking, offer, remove } = installer;
  const chosen = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    offer([...(input.files ?? [])]);
    input.value = "";
  };
  return (
    <Page title="Mods" class="narrow mods">
      <section class="panel mod-drop">
        <h2>Add a world or a pack</h2>
        <p>
          Drop a <b>{PACKED_EXTENSION}</b> file anywhere on the game, or choose one. A newer file of the same one
          updates it.
        </p>
        <div class="buttons">
          <label class="button primary file">
            Choose a file
            {/* With `accept`, iOS greys out files of any type that it does not know. */}
            <input class="unseen" type="file" multiple onChange={chosen} />
          </label>
          <button type="button" class="button" onClick={() => game.go("workshop")}>
            Make one in the Workshop
          </button>
          <p role="status">{status}</p>
        </div>
        <small>A mod is data and pictures, never code. It earns its own feats, and no Memory Fragments.</small>
      </section>
      {installed.length + unusable.size > 0 && (
        <section class="panel">
          <h2>Installed</h2>
          <ul class="rows">
            {installed.map((mod) => (
              <ModRow key={mod.entry.id} mod={mod} onRemove={() => remove(mods, mod.entry.id, namedOf(mod))} />
            ))}
            {[...unusable].map((id) => (
              <li key={id}>
                <p>
                  <b>{id}</b>
                  <small>This cannot be played: it could not be read, or a shipped world now has its id.</small>
                </p>
                <button type="button" class="button" aria-label={`Remove ${id}`} onClick={() => remove(mods, id)}>
                  Remove
                </button>
              </li>
            ))}
          </ul>
        </section>
      )}
      {mods.packs && <PackList packs={mods.packs} installer={installer} />}
      {asking && <ModDialog key={asking.question} {...asking} />}
    </Page>
  );
}
