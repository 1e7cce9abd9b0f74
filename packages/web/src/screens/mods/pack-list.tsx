import { DOOR, THE_WALKER } from "@walkers-wake/engine";
import { SHARED_TEMPLATES } from "@walkers-wake/worlds";
import { type Remark, THE_JOURNEY } from "@walkers-wake/worlds/packs";
import type { JSX } from "preact";

import { useGame } from "../../services/game.ts";
import { sizeOf } from "../../services/mods/stored.ts";
import type { Packs } from "../../services/packs/packs.ts";
import type { InstalledPack } from "../../services/packs/stored.ts";
import { sharedPicture, worldPicture, worldPoster } from "../../services/pictures.ts";
import { StoredCredits } from "./credits.tsx";
import type { Installer } from "./use-installer.ts";

interface ListProps {
  readonly packs: Packs;
  readonly installer: Installer;
}

interface RowProps extends ListProps {
  readonly mod: InstalledPack;
  readonly place: number;
  readonly remarks: readonly Remark[];
}

function PackRow({ packs, installer, mod, place, remarks }: RowProps): JSX.Element {
  const game = useGame();
  const { pack, isOn } = mod;
  const { id, name, version, tagline } = pack;
  const [isJourneys, entry] = [pack.extends === THE_JOURNEY, game.registry.get(pack.extends)];
  const [[key], [anyWorld]] = [Object.keys(pack.assets), game.registry.values()];
  const picture = (key && anyWorld && worldPicture(anyWorld, key)) || (entry && worldPoster(entry));
  const home = isJourneys ? "the Journey" : (entry?.meta.name ?? pack.extends);
  const missing = `It does nothing yet: its world, “${pack.extends}”, is not installed.`;
  const lines = isJourneys || entry ? remarks.map(({ text }) => text) : [missing];
  const isPlayed = isOn && (isJourneys || entry) && !remarks.some(({ isLeftOut }) => isLeftOut);
  const mover = (by: number, word: string, label: string): JSX.Element => {
    const other = packs.installed[place + by]?.pack.id;
    const move = (): unknown =>
      other && installer.change(() => packs.swap(id, other), `${name} is now number ${place + by + 1}.`);
    return (
      <button type="button" class="chip" aria-label={label} aria-disabled={!other} onClick={move}>
        {word}
      </button>
    );
  };
  return (
    <li data-pack={id} class={`pack-row ${isOn ? "" : "is-off"}`}>
      <img src={picture || sharedPicture(SHARED_TEMPLATES[isJourneys ? THE_WALKER : DOOR]?.insetKey)} alt="" />
      <p>
        <b>
          {place + 1}. {name}
        </b>
        <small>{tagline}</small>
        <small>
          {[`For ${home}`, version, `${Math.ceil(sizeOf(mod) / 1000).toLocaleString("en")} kB`]
            .filter(Boolean)
            .join(" · ")}
        </small>
        <StoredCredits mod={mod} />
        {lines.map((line) => (
          <small key={line} class="pack-remark">
            {line}
          </small>
        ))}
      </p>
      <div class="buttons">
        <button
          type="button"
          class={`chip ${isOn ? "primary" : ""}`}
          role="switch"
          aria-label={name}
          aria-checked={isOn}
          onClick={() => installer.change(() => packs.turn(id, !isOn), isOn ? `${name} is off.` : `${name} is on.`)}
        >
          {isOn ? "On" : "Off"}
        </button>
        {mover(-1, "Up", `Move ${name} up`)}
        {mover(1, "Down", `Move ${name} down`)}
        <button
          type="button"
          class="chip"
          aria-label={`Play with ${name}`}
          disabled={!isPlayed}
          onClick={() => (entry && !isJourneys ? game.play(entry, null, 0) : game.go("journey"))}
        >
          Play
        </button>
        <button
          type="button"
          class="chip"
          aria-label={`Remove ${name}`}
          onClick={() => installer.remove(packs, id, pack)}
        >
          Remove
        </button>
      </div>
    </li>
  );
}

export function PackList({ packs, installer }: ListProps): JSX.Element | null {
  const { installed, unusable, remarks } = packs;

  if (installed.length + unusable.length === 0) return null;
  return (
    <section class="panel" aria-label="Add-on packs">
      <h2>Add-on packs</h2>
      <small>
        Those that are on apply to new runs and Journeys, from first to last, so a later one wins a clash. Such a run is
        counted apart. The dailies use none.
      </small>
      <ul class="rows">
        {installed.map((mod, place) => (
          <PackRow
            key={mod.pack.id}
            {...{ packs, installer, mod, place }}
            remarks={remarks.filter(({ packId }) => packId === mod.pack.id)}
          />
        ))}
        {unusable.map((id) => (
          <li key={id}>
            <p>
              <b>{id}</b>
              <small>This could not be read. Install its file again.</small>
            </p>
            <button type="button" class="chip" aria-label={`Remove ${id}`} onClick={() => installer.remove(packs, id)}>
              Remove
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
