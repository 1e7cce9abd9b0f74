import { type Choice, pileOf, type SeenCard } from "@walkers-wake/engine";
import { faceNow, type Look, type Sheet, sheetOf } from "@walkers-wake/renderer-pixi";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { shortcutOf } from "../../services/input/keys.ts";
import type { Controls } from "../controls/controls.ts";
import { alike, type Exhibit, Gallery } from "./gallery.tsx";
import { InspectDialog } from "./inspect-dialog.tsx";

interface ChoiceCardsProps {
  readonly look: Look;
  readonly choice: Choice<SeenCard>;
  readonly controls: Controls;
  readonly advised: readonly number[];
  /** Called with the option that a mouse or the keys are on. */
  onPoint(option: number | null): void;
}

/** Each face on show, with the options that it stands for. A pile goes by name, so that its order tells nothing. */
function facesOf({ look: { world }, choice, controls }: ChoiceCardsProps): [Sheet, number[]][] {
  const { offer, options, pile = "hand" } = choice;
  if (offer) return offer.map((id, place) => [sheetOf(world, id), [place]]);
  const { view } = controls.run.position;
  const cards = pileOf(view, pile).filter(({ id }) => options.includes(id));
  return alike<SeenCard>(cards, (card) => faceNow(world, view, card))
    .sort(([a], [b]) => a.name.localeCompare(b.name))
    .map(([sheet, copies]) => [sheet, copies.map(({ id }) => id)]);
}

/** The cards of an offer, or of a pile. A pile's are picked and then confirmed, so that a finger too gets a preview. */
export function ChoiceCards(props: ChoiceCardsProps): JSX.Element {
  const { look, choice, controls, advised, onPoint } = props;
  const [inspected, setInspected] = useState<Sheet | null>(null);
  const isAtOnce = choice.offer !== undefined && choice.max === 1;
  const exhibits = facesOf(props).map(([face, options]): Exhibit => {
    const [first = 0] = options;
    const picks = options.filter((option) => controls.picked.includes(option)).length;
    return {
      face,
      frame: (picture) => (
        <button
          type="button"
          class={`option ${isAtOnce || options.length === 1 ? "" : "repeats"} ${options.some((option) => advised.includes(option)) ? "advised" : ""}`}
          aria-pressed={isAtOnce ? undefined : picks > 0}
          onClick={() => (isAtOnce ? controls.answer([first]) : controls.toggle(...options))}
          onKeyDown={(event) => shortcutOf(event) === "i" && setInspected(face)}
          onPointerEnter={({ pointerType }) => pointerType === "touch" || onPoint(first)}
          onPointerLeave={() => onPoint(null)}
          onContextMenu={(event) => {
            event.preventDefault();
            setInspected(face);
          }}
        >
          {picture}
        </button>
      ),
      caption: (
        <>
          {options.length > 1 && <span>{picks > 0 ? `${picks} of ${options.length}` : `× ${options.length}`}</span>}
          <button type="button" class="chip" aria-label={`Inspect ${face.name}`} onClick={() => setInspected(face)}>
            Inspect
          </button>
        </>
      ),
    };
  });
  return (
    <>
      <Gallery look={look} exhibits={exhibits} widest={220} />
      {inspected && <InspectDialog look={look} face={inspected} onClose={() => setInspected(null)} />}
    </>
  );
}
