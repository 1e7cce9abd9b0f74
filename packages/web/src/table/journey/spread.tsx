import type { JSX } from "preact";
import { shortcutOf } from "../../services/input/keys.ts";
import { useViewport } from "../canvas/use-viewport.ts";
import { type Exhibit, Gallery } from "../dialogs/gallery.tsx";
import { countsOf, useCards } from "./cards.tsx";

interface SpreadProps {
  /** Alike ones are shown once, with their number. */
  readonly ids: readonly string[];
  /** On a page, the height in pixels that is kept for all else. Without it, the cards fit their dialog. */
  readonly reserved?: number;
  readonly widest?: number;
  /** In a replay, the one that was taken. */
  readonly taken?: string;
  /** Whether each says how rare it is. */
  readonly isOffer?: boolean;
  readonly picked?: string | null;
  /** The one that a hint points to. */
  readonly advised?: string;
  /** Without this, a press inspects. */
  onPick?(id: string): void;
}

const [WIDEST_PAGE, PAGE_MARGIN] = [1240, 36];

export function Spread({
  ids,
  reserved,
  widest = 180,
  isOffer,
  taken,
  picked,
  advised,
  onPick,
}: SpreadProps): JSX.Element {
  const { atlas, look, inspect } = useCards();
  const { size, textScale } = useViewport().screen;
  const room =
    reserved === undefined
      ? undefined
      : { width: Math.min(WIDEST_PAGE, size.width - PAGE_MARGIN), height: size.height - reserved * textScale };
  const exhibits = countsOf(ids).map(
    ([id, copies]): Exhibit => ({
      face: id,
      frame: (picture) => (
        <button
          type="button"
          class={`option ${id === advised ? "advised" : ""}`}
          data-option={id}
          aria-pressed={picked === undefined ? undefined : picked === id}
          onClick={() => (onPick ?? inspect)(id)}
          onKeyDown={(event) => shortcutOf(event) === "i" && inspect(id)}
          onContextMenu={(event) => {
            event.preventDefault();
            inspect(id);
          }}
        >
          {picture}
        </button>
      ),
      caption: (
        <>
          <span>{copies > 1 ? `× ${copies}` : isOffer && atlas.wares[id]?.rarity}</span>
          {id === taken && <b class="taken-mark kicker">Taken</b>}
          {onPick && (
            <button type="button" class="chip" aria-label={`Inspect ${id}`} onClick={() => inspect(id)}>
              Inspect
            </button>
          )}
        </>
      ),
    }),
  );
  return <Gallery look={look} exhibits={exhibits} widest={widest} room={room} />;
}
