import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useBench } from "../shell/bench.ts";
import { type GamePicture, useHost } from "../shell/host.ts";
import { SearchField } from "../shell/search-field.tsx";
import { picturesOf, pictureUrl } from "../shell/use-look.ts";
import type { Frame } from "./slots.ts";

interface GalleryProps {
  readonly field: string;
  readonly frame: Frame;
  readonly subject: string;
  readonly chosen: string;
  onPick(key: string): void;
  onClose(): void;
}

/** The draft's own pictures, and then all of the game's that were made for such a place. */
export function GalleryDialog({ field, frame, subject, chosen, onPick, onClose }: GalleryProps): JSX.Element {
  const { Dialog, gallery } = useHost();
  const { files } = useBench().draft;
  const [search, setSearch] = useState("");
  const own = [...picturesOf(files).keys()].flatMap((key): GamePicture[] => {
    const url = !gallery.has(key) && pictureUrl(files, key);
    return url ? [{ key, field, url, thumbnail: url, name: key, group: "Your own" }] : [];
  });
  const words = search.toLowerCase().split(/\s+/);
  const shown = [...own, ...gallery.values()].filter(
    (each) => each.field === field && words.every((word) => `${each.name} ${each.group}`.toLowerCase().includes(word)),
  );
  return (
    <Dialog title={`Choose the ${frame.name}`} kicker={subject} class="ws-gallery" onClose={onClose}>
      <SearchField
        takesFocus
        placeholder="Search by card or world"
        value={search}
        onInput={setSearch}
        onEnter={() => shown[0] && onPick(shown[0].key)}
      />
      <div class="ws-gallery-body" style={{ "--shape": frame.width / frame.height }}>
        {[...Map.groupBy(shown, ({ group }) => group)].map(([group, pictures]) => (
          <div key={group}>
            <h3 class="kicker">{group || "The game’s"}</h3>
            <ul>
              {pictures.map(({ key, name, thumbnail }) => (
                <li key={key}>
                  <button
                    type="button"
                    aria-current={key === chosen}
                    // One stop for Tab. The arrow keys reach the rest.
                    tabIndex={key === shown[0]?.key ? 0 : -1}
                    onClick={() => onPick(key)}
                  >
                    <img loading="lazy" src={thumbnail} alt="" />
                    {name}
                  </button>
                </li>
              ))}
            </ul>
          </div>
        ))}
        {shown.length === 0 && <p class="ws-hint">Nothing matches.</p>}
      </div>
      <footer>
        <button type="button" class="button" onClick={onClose}>
          Cancel
        </button>
      </footer>
    </Dialog>
  );
}
