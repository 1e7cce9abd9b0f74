import { cardsNamedBy, concealedGlossary, glossaryOf } from "@walkers-wake/engine";
import type { Face, Look } from "@walkers-wake/renderer-pixi";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { CloseFooter, Dialog, Scroller } from "../../ui/dialog.tsx";
import { Glossary } from "../../ui/rich-text.tsx";
import { CardPicture } from "../canvas/card-picture.tsx";

/** A card that opens its own inspection. */
export function CardLink({ look, face, width, onPick }: InspectProps & { width: number; onPick(): void }): JSX.Element {
  return (
    <button type="button" class="option" onClick={onPick}>
      <CardPicture look={look} face={face} width={width} />
    </button>
  );
}

interface InspectProps {
  readonly look: Look;
  readonly face: Face;
}

/** One card, large, with its words explained and every card that it names. */
export function InspectDialog({ look, face: first, onClose }: InspectProps & { onClose(): void }): JSX.Element {
  const [face, setFace] = useState(first);
  const isKnown = typeof face === "string";
  const words = isKnown ? glossaryOf(look.world, face) : concealedGlossary(face);
  const named = isKnown ? cardsNamedBy(look.world, face) : [];
  return (
    <Dialog key={face} title={isKnown ? face : "Concealed hazard"} class="inspect" onClose={onClose}>
      <Scroller label="Card">
        <CardPicture look={look} face={face} width={Math.min(340, innerWidth - 70, Math.max(200, innerHeight - 420))} />
        {words.length + named.length > 0 && (
          <div class="inspect-notes">
            {named.length > 0 && <h3 class="kicker">Related cards</h3>}
            <div class="options">
              {named.map((id) => (
                <CardLink key={id} look={look} face={id} width={150} onPick={() => setFace(id)} />
              ))}
            </div>
            <Glossary words={words} />
          </div>
        )}
      </Scroller>
      <CloseFooter onClose={onClose} />
    </Dialog>
  );
}
