import { type Face, type Look, sheetOf } from "@walkers-wake/renderer-pixi";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { CloseFooter, Dialog, Scroller } from "../../ui/dialog.tsx";
import { Glossary, Points } from "../../ui/rich-text.tsx";
import { CardPicture } from "../canvas/card-picture.tsx";
import { useViewport } from "../canvas/use-viewport.ts";
import { notesOn } from "./inspect-notes.ts";

interface InspectProps {
  readonly look: Look;
  readonly face: Face;
}

/** One card, large, with its words explained and every card that it names. */
export function InspectDialog({ look, face: first, onClose }: InspectProps & { onClose(): void }): JSX.Element {
  const [trail, setTrail] = useState<readonly Face[]>([]);
  const face = trail.at(-1) ?? first;
  const { width, height } = useViewport().screen.size;
  const sheet = sheetOf(look.world, face);
  const { changes, inFull, upgrade, related, words } = notesOn(look.world, sheet);
  const { flavour } = sheet.template;
  const cards = (title: string, ids: readonly string[]): JSX.Element | false =>
    ids.length > 0 && (
      <>
        <h3 class="kicker">{title}</h3>
        <div class="options">
          {ids.map((id) => (
            <button key={id} type="button" class="option" onClick={() => setTrail([...trail, id])}>
              <CardPicture look={look} face={id} width={150} />
            </button>
          ))}
        </div>
      </>
    );
  return (
    <Dialog title={sheet.depth === null ? sheet.name : "Concealed hazard"} class="inspect" onClose={onClose}>
      <Scroller key={sheet.key} label="Card">
        <CardPicture
          look={look}
          face={face}
          width={Math.min(340, width - 70, Math.max(height < 420 ? 160 : 220, height - 420))}
        />
        <div class="inspect-notes">
          {flavour && <p class="flavour">{flavour}</p>}
          <Points title="Right now" lines={changes} />
          <Points title="In full" lines={inFull.map((text) => [{ text }])} />
          {cards("Upgrades to", upgrade === null ? [] : [upgrade])}
          {cards("Related cards", related)}
          {words.length > 0 && <Glossary words={words} />}
        </div>
      </Scroller>
      <CloseFooter onClose={onClose}>
        {trail.length > 0 && (
          <button type="button" class="button" onClick={() => setTrail(trail.slice(0, -1))}>
            Back
          </button>
        )}
      </CloseFooter>
    </Dialog>
  );
}
