import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type FieldProps, keyOf, useForm } from "../forms/form.ts";
import { useHost } from "../shell/host.ts";
import { Tool } from "../shell/tool.tsx";
import { pictureUrl } from "../shell/use-look.ts";
import { takers } from "./arrivals.ts";
import { CropDialog } from "./crop-dialog.tsx";
import { GalleryDialog } from "./gallery-dialog.tsx";
import { type Frame, subjectOf, withKey, withoutPicture, withPicture } from "./slots.ts";

/** The form of a picture's key: the picture, and the ways to get another. */
export function PictureField({ path, value, label, frame }: FieldProps & { frame: Frame }): JSX.Element {
  const { draft, file } = useForm();
  const { gallery } = useHost();
  const [doing, setDoing] = useState<File | "browsing" | null>(null);
  const [isOver, setOver] = useState(false);
  const [slot, key, field] = [{ file, path }, String(value).trim(), keyOf(path)];
  const [own, games] = [pictureUrl(draft.files, key), gallery.get(key)];
  const src = own ?? games?.thumbnail;
  const subject = field === "insetKey" ? subjectOf(slot) : draft.name;
  const onClose = (): void => setDoing(null);
  const put = (files: typeof draft.files): void => {
    draft.change(files);
    onClose();
  };
  const take = (picture: File): void => {
    setOver(false);
    setDoing(picture);
  };
  const about = games ? [games.name, games.group].filter(Boolean).join(" · ") : own ? "Your own" : "None yet";
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only lights up under a dragged file.
    <div
      class={`ws-picture ${isOver ? "ws-over" : ""}`}
      ref={(element) => void (element && takers.set(element, { label: field === "insetKey" ? subject : label, take }))}
      onDragOver={() => setOver(true)}
      onDragLeave={() => setOver(false)}
    >
      <span class="ws-thumb" style={{ "--shape": frame.width / frame.height }}>
        {src && <img src={src} alt="" draggable={false} />}
      </span>
      <div>
        <p class="ws-hint">
          {about}
          <span class="ws-keys">. Drop or paste {src ? "another" : "one"} here.</span>
        </p>
        <div class="ws-picture-tools">
          <label class="chip file">
            Choose a file
            <input
              class="unseen"
              type="file"
              accept="image/*"
              aria-label={`Choose a file for the ${frame.name}`}
              onChange={({ currentTarget: input }) => {
                if (input.files?.[0]) take(input.files[0]);
                input.value = "";
              }}
            />
          </label>
          <button
            type="button"
            class="chip"
            aria-label={`Gallery for the ${frame.name}`}
            onClick={() => setDoing("browsing")}
          >
            Gallery
          </button>
          {(src || (key && field === "insetKey")) && (
            <Tool
              icon="remove"
              label={`Remove ${label}`}
              onClick={() => put(withoutPicture(draft.files, slot, [...gallery.keys()]))}
            />
          )}
        </div>
      </div>
      {doing === "browsing" && (
        <GalleryDialog
          {...{ field, frame, subject, onClose }}
          chosen={key}
          onPick={(picked) => put(withKey(draft.files, slot, picked))}
        />
      )}
      {doing && doing !== "browsing" && (
        <CropDialog
          {...{ frame, subject, onClose }}
          file={doing}
          onDone={(picture) => put(withPicture(draft.files, slot, picture, [...gallery.keys()]))}
        />
      )}
    </div>
  );
}
