import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useHost } from "../shell/host.ts";
import { areaAround, centreOf, MOST_ZOOM, widest } from "./area.ts";
import { type Area, decodePicture, encodePicture, turned } from "./convert.ts";
import { Cropper } from "./cropper.tsx";
import type { Encoded, Frame } from "./slots.ts";

interface CropProps {
  readonly file: Blob;
  readonly frame: Frame;
  readonly subject: string;
  onDone(picture: Encoded): void;
  onClose(): void;
}

const UNREADABLE = "This browser cannot show that file as a picture. Save it as JPEG or PNG, and try again.";
const OFFLINE = "The cropping tool could not be loaded. Go online, reload, and try again.";

export function CropDialog({ file, frame, subject, onDone, onClose }: CropProps): JSX.Element {
  const { Dialog } = useHost();
  const [crop, setCrop] = useState<{ picture: HTMLCanvasElement; area: Area } | null>(null);
  const [fault, setFault] = useState("");
  const [isBusy, setBusy] = useState(false);
  const start = (picture: HTMLCanvasElement): void =>
    setCrop({ picture, area: areaAround(picture, frame, centreOf(picture), picture.width) });
  useEffect(() => {
    import("cropperjs").then(
      () => decodePicture(file).then(start, () => setFault(UNREADABLE)),
      () => setFault(OFFLINE),
    );
  }, []);
  const use = (): void => {
    if (!crop || isBusy) return;
    setBusy(true);
    encodePicture(crop.picture, crop.area, frame).then(onDone, () => setFault(UNREADABLE));
  };
  const tools = ({ picture, area }: NonNullable<typeof crop>): JSX.Element => {
    const most = widest(picture, frame);
    const onChange = (next: Area): void => setCrop({ picture, area: next });
    const onKeyDown = (event: KeyboardEvent): void => {
      if (event.key !== "Enter" || event.target instanceof HTMLButtonElement) return;
      event.preventDefault();
      use();
    };
    return (
      // biome-ignore lint/a11y/noStaticElementInteractions: Enter in any of its controls is the dialog's answer.
      <div class="ws-crop-body" onKeyDown={onKeyDown}>
        <Cropper key={picture} {...{ picture, frame, area, onChange }} />
        <div class="ws-crop-tools">
          <label class="field">
            Zoom
            <input
              type="range"
              {...{ min: 1, max: MOST_ZOOM, step: 0.1, value: most / area.width }}
              onInput={({ currentTarget }) =>
                onChange(areaAround(picture, frame, centreOf(area), most / currentTarget.valueAsNumber))
              }
            />
          </label>
          <button type="button" class="chip" onClick={() => start(turned(picture))}>
            Turn
          </button>
        </div>
        <p class="ws-hint">
          {frame.hint} <span class="ws-keys">Drag the frame, or use the arrow keys, + and −.</span>
        </p>
      </div>
    );
  };
  return (
    <Dialog title={`Crop the ${frame.name}`} kicker={subject} class="ws-crop" onClose={onClose}>
      {fault ? <p role="alert">{fault}</p> : crop ? tools(crop) : <p role="status">Reading it…</p>}
      <footer>
        {!fault && (
          <button type="button" class="button primary" disabled={!crop || isBusy} onClick={use}>
            Use it
          </button>
        )}
        <button type="button" class="button" onClick={onClose}>
          {fault ? "Close" : "Cancel"}
        </button>
      </footer>
    </Dialog>
  );
}
