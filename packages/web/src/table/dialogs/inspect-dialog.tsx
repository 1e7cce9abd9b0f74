import { cardsNamedBy, concealedGlossary, glossaryOf } from "@walkers-wake/engine";
import type { Face, Look } from "@walkers-wake/renderer-pixi";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog, Scroller } from "../../ui/dialog.tsx";
import { Glossary } from "../../ui/rich-text.tsx";
import { CardPicture } from "../canvas/card-picture.tsx";
import { useViewport } from "../canvas/use-viewport.ts";

interface InspectProps {
  readonly look: Look;
  readonly face: Face;
}

/** One card, large, with its words explained and every card that it names. */
export function InspectDialog({ look, face: first, onClose }: InspectProps & { onClose(): void }): JSX.Element {
  const [trail, setTrail] = useState<readonly Face[]>([]);
  const face = trail.at(-1) ?? first;
  const { width, height } = useViewport().screen.size;
  const isKnown = typeof face === "string";
  const words = isKnown ? glossaryOf(look.world, face) : concealedGlossary(face);
  const named = isKnown ? cardsNamedBy(look.world, face) : [];
  return (
    <Dialog title={isKnown ? face : "Concealed hazard"} class="inspect" onClose={onClose}>
      <Scroller key={face} label="Card">
        <CardPicture
          look={look}
          face={face}
          width={Math.min(340, width - 70, Math.max(height < 420 ? 160 : 220, height - 420))}
        />
        {words.length + named.length > 0 && (
          <div class="inspect-notes">
            {named.length > 0 && <h3 class="kicker">Related cards</h3>}
            <div class="options">
              {named.map((id) => (
                <button key={id} type="button" class="option" onClick={() => setTrail([...trail, id])}>
                  <CardPicture look={look} face={id} width={150} />
                </button>
              ))}
            </div>
            <Glossary words={words} />
          </div>
        )}
      </Scroller>
      <footer>
        {trail.length > 0 && (
          <button type="button" class="button" onClick={() => setTrail(trail.slice(0, -1))}>
            Back
          </button>
        )}
        <button type="button" class="button primary" onClick={onClose}>
          Close
        </button>
      </footer>
    </Dialog>
  );
}
