import { counted } from "@walkers-wake/engine";
import type { PackageFiles } from "@walkers-wake/worlds/package";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { MANIFEST } from "../draft/files.ts";
import { Part } from "../forms/field.tsx";
import type { Bytes } from "../json/text.ts";
import { useBench } from "../shell/bench.ts";
import { type Host, useHost } from "../shell/host.ts";
import { ownPictures } from "./linkable.ts";

const OF_WORLD = {
  title: "Share this world",
  whole: "The whole world is in the link, and opens with Play and Remix.",
  lessAny: "The whole world is in the link, less any pictures of its own, and opens with Play and Remix.",
  less: (pictures: string) => `The whole world is in the link, less its ${pictures}, and opens with Play and Remix.`,
  unlinked: (pictures: string) => `This world has ${pictures} of its own, which a link cannot hold.`,
};

const OF_PACK: typeof OF_WORLD = {
  title: "Share this pack",
  whole: "The whole pack is in the link, and opens with Play and Remix.",
  lessAny: "The whole pack is in the link, less any pictures of its own, and opens with Play and Remix.",
  less: (pictures: string) => `The whole pack is in the link, less its ${pictures}, and opens with Play and Remix.`,
  unlinked: (pictures: string) => `This pack has ${pictures} of its own, which a link cannot hold.`,
};

/** Null if the game's pictures cannot be had to compare with. */
function findOwn(files: PackageFiles, { gallery }: Host): Promise<string[] | null> {
  const gamesOf = async (key: string): Promise<Bytes | undefined> => {
    const url = gallery.get(key)?.url;
    return url === undefined ? url : new Uint8Array(await (await fetch(url)).arrayBuffer());
  };
  return ownPictures(files, gamesOf).catch(() => null);
}

interface ShareProps {
  onExport(): void;
  onInstall(): void;
  onClose(): void;
}

/** The draft as a link, which follows its credits as they are typed. */
export function ShareDialog({ onExport, onInstall, onClose }: ShareProps): JSX.Element {
  const host = useHost();
  const { draft } = useBench();
  const [own, setOwn] = useState<string[] | null | undefined>(undefined);
  const [isForced, setForced] = useState(false);
  const [made, setMade] = useState({ files: null as PackageFiles | null, link: "", outcome: "" });
  const { files } = draft;
  useEffect(() => {
    const { value, added } = draft.checked();
    findOwn((added ?? value)?.files ?? files, host).then(setOwn);
  }, []);
  useEffect(() => {
    const note = (link: string, outcome: string): unknown => draft.files === files && setMade({ files, link, outcome });
    host.linkTo(files).then(
      (link) => note(link, ""),
      () => note("", "The link could not be made. Export the file instead."),
    );
  }, [files]);
  const isLinked = isForced || own === null || own?.length === 0;
  const { link, outcome } = made;
  const isReady = made.files === files && link !== "";
  const pictures = own?.length ? counted(own.length, "picture") : "";
  const words = draft.isPack ? OF_PACK : OF_WORLD;
  const whole = pictures ? words.less(pictures) : own === null ? words.lessAny : words.whole;
  const button = (label: string, onClick: () => unknown, more: object = {}): JSX.Element => (
    <button key={label} type="button" class="button" onClick={onClick} {...more}>
      {label}
    </button>
  );
  const copy = (): unknown => host.copy(link).then((said) => setMade({ ...made, outcome: said }));
  // It rejects when the player closes the sheet, which needs no word.
  const send = (): unknown => navigator.share({ title: draft.name, url: link }).catch(() => {});
  return (
    <host.Dialog title={words.title} kicker={draft.name} class="share ws-share" onClose={onClose}>
      <div class="ws-share-credits">
        <Part file={MANIFEST} label="Credits" isLoose only={(key) => key === "author" || key === "license"} />
      </div>
      {isLinked && (
        <label class="field">
          Link
          <input readOnly value={link} onFocus={({ currentTarget }) => currentTarget.select()} />
        </label>
      )}
      <p role="status">
        {own === undefined
          ? "Making the link…"
          : isLinked
            ? outcome ||
              `${whole} It is ${link.length.toLocaleString("en")} characters long: where a chat cuts it short, send the file.`
            : `${words.unlinked(pictures)} Send its file, or use pictures from the gallery.`}
      </p>
      <footer>
        {isLinked && button("Copy link", copy, { class: "button primary", disabled: !isReady })}
        {isLinked && "share" in navigator && button("Send", send, { disabled: !isReady })}
        {button("Export the file", onExport, own && !isLinked ? { class: "button primary" } : {})}
        {own && !isLinked && button("Link without pictures", () => setForced(true))}
        {button("Install it here", onInstall)}
        {button("Close", onClose)}
      </footer>
    </host.Dialog>
  );
}
