import type { CropperSelection } from "cropperjs";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { areaAround, centreOf } from "./area.ts";
import type { Area } from "./convert.ts";
import type { Size } from "./slots.ts";

const CORNERS = ["ne", "nw", "se", "sw"].map((way) => `<cropper-handle action="${way}-resize"></cropper-handle>`);
const PARTS = `<cropper-canvas scale-step="0" aria-hidden="true"><cropper-selection movable resizable precise outlined>
  <cropper-grid covered></cropper-grid><cropper-handle action="move" plain></cropper-handle>${CORNERS.join("")}
</cropper-selection></cropper-canvas>`;

/** Across, down and closer. The library's own keys move by one pixel, from anywhere on the page, and can delete the frame. */
const KEYS = new Map<string, readonly [number, number, number]>([
  ["ArrowLeft", [-1, 0, 0]],
  ["ArrowRight", [1, 0, 0]],
  ["ArrowUp", [0, -1, 0]],
  ["ArrowDown", [0, 1, 0]],
  ["+", [0, 0, 1]],
  ["=", [0, 0, 1]],
  ["-", [0, 0, -1]],
]);
/** Of the frame's width. */
const [STEP, LONG_STEP] = [0.02, 0.1];

interface CropperProps {
  readonly picture: HTMLCanvasElement;
  readonly frame: Size;
  readonly area: Area;
  onChange(area: Area): void;
}

/** A picture with a frame to drag over it. `cropperjs` must have been loaded, which defines its elements. */
export function Cropper(props: CropperProps): JSX.Element {
  const { picture, frame, area, onChange } = props;
  const stage = useRef<HTMLDivElement>(null);
  const show = useRef(() => {});
  const latest = useRef(props);
  latest.current = props;
  useLayoutEffect(() => {
    const element = stage.current as HTMLDivElement;
    element.innerHTML = PARTS;
    element.prepend(picture);
    const selection = element.querySelector("cropper-selection") as CropperSelection;
    selection.aspectRatio = frame.width / frame.height;
    const scale = (): number => element.clientWidth / picture.width;
    let isShowing = false;
    show.current = () => {
      const [{ x, y, width, height }, by] = [latest.current.area, scale()];
      isShowing = true;
      selection.$change(x * by, y * by, width * by, height * by);
      isShowing = false;
    };
    selection.addEventListener("change", (event) => {
      if (isShowing) return;
      event.preventDefault();
      const [{ detail }, by] = [event as CustomEvent<Area>, scale()];
      const [x, y] = centreOf(detail);
      if (detail.width > 0) latest.current.onChange(areaAround(picture, frame, [x / by, y / by], detail.width / by));
    });
    const observer = new ResizeObserver(() => show.current());
    observer.observe(element);
    element.focus({ preventScroll: true });
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => show.current(), [area]);
  const onKeyDown = (event: KeyboardEvent): void => {
    const way = KEYS.get(event.key);
    if (!way || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    // The game would move the focus.
    event.stopPropagation();
    const [[across, down, closer], [x, y]] = [way, centreOf(area)];
    const step = area.width * (event.shiftKey ? LONG_STEP : STEP);
    onChange(areaAround(picture, frame, [x + across * step, y + down * step], area.width / 1.1 ** closer));
  };
  return (
    <div
      ref={stage}
      class="ws-cropper"
      style={{ "--shape": picture.width / picture.height }}
      role="application"
      aria-label="The frame. The arrow keys move it, and plus and minus zoom."
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes keys.
      tabIndex={0}
      onKeyDown={onKeyDown}
    />
  );
}
