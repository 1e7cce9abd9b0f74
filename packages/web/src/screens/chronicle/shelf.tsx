import { upgradedId } from "@walkers-wake/engine";
import { type Atlas, DEFAULT_SETUP, firstFacts, sceneOf, stepsText } from "@walkers-wake/journey";
import type { Look } from "@walkers-wake/renderer-pixi";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { journeyPicture } from "../../services/journey/scenery.ts";
import { TEXT_SCALES, useSettings } from "../../services/settings.ts";
import { CardPicture } from "../../table/canvas/card-picture.tsx";
import { useViewport } from "../../table/canvas/use-viewport.ts";
import { InspectDialog } from "../../table/dialogs/inspect-dialog.tsx";
import { Sentences } from "../../ui/rich-text.tsx";
import type { Shelf } from "./shelves.ts";

/** In pixels: a card's width, and what a phone's row has besides two cards. */
const [NARROWEST, WIDEST, MARGINS] = [155, 190, 66];

/** One space for all that is not yet seen, and one for each set that is locked. */
function Unmet({ shelf: { items } }: { shelf: Shelf }): JSX.Element {
  const groups = Map.groupBy(
    items.filter(({ isSeen }) => !isSeen),
    ({ lock }) => lock ?? "",
  );
  return (
    <>
      {[...groups]
        .sort(([a], [b]) => a.localeCompare(b))
        .map(([lock, { length }]) => (
          <li key={lock} class="unmet">
            <p class="tally">{length}</p>
            <p class="kicker">{lock ? "Locked" : "Not yet seen"}</p>
            {lock && <small>{lock}</small>}
          </li>
        ))}
    </>
  );
}

export function CardShelf({ shelf, look }: { shelf: Shelf; look: Look }): JSX.Element {
  const [inspected, setInspected] = useState<string | null>(null);
  const [isUpgraded, setUpgraded] = useState(false);
  const scale = TEXT_SCALES[useSettings().textSize];
  const half = Math.floor((useViewport().screen.size.width - MARGINS) / 2);
  // Two to a row on a phone, if they can still be read.
  const width = half >= NARROWEST * scale ? Math.min(WIDEST, half) : WIDEST;
  const seen = shelf.items.filter(({ isSeen }) => isSeen);
  // A world lists its upgrades as cards of their own.
  const hasUpgrade = (id: string): boolean => shelf.holds === "cards" && Boolean(look.world.templates[id]?.upgrade);
  return (
    <>
      {seen.some(({ id }) => hasUpgrade(id)) && (
        <div class="buttons">
          <button
            type="button"
            class={`chip ${isUpgraded ? "primary" : ""}`}
            aria-pressed={isUpgraded}
            onClick={() => setUpgraded(!isUpgraded)}
          >
            Show upgrades
          </button>
        </div>
      )}
      <ul
        class="cards"
        style={{ "--card": `${width}px` }}
        aria-label={shelf.holds === "cards" ? shelf.name : `Cards of ${shelf.name}`}
      >
        {seen.map(({ id, caption, lock }) => {
          const face = isUpgraded && hasUpgrade(id) ? upgradedId(id) : id;
          return (
            <li key={id}>
              <button type="button" class="option" aria-haspopup="dialog" onClick={() => setInspected(face)}>
                <CardPicture look={look} face={face} width={width} />
              </button>
              {caption && <small>{caption}</small>}
              {lock && <small>Locked. {lock}</small>}
            </li>
          );
        })}
        <Unmet shelf={shelf} />
      </ul>
      {inspected !== null && <InspectDialog look={look} face={inspected} onClose={() => setInspected(null)} />}
    </>
  );
}

export function SceneShelf({ shelf, atlas }: { shelf: Shelf; atlas: Atlas }): JSX.Element {
  const facts = firstFacts(atlas, DEFAULT_SETUP);
  const scenes = shelf.items.filter(({ isSeen }) => isSeen).map(({ id }) => sceneOf(atlas, id));
  return (
    <ul class="tiles" aria-label={shelf.name}>
      {scenes.map(({ name, insetKey, story, options }) => (
        <li key={name} class="tile">
          <img src={journeyPicture(atlas, insetKey)} alt="" loading="lazy" />
          <header>
            <h3>{name}</h3>
          </header>
          <p class="flavour">{story}</p>
          {options.map(({ label, steps }) => (
            <p key={label}>
              <b>{label}.</b> <Sentences lines={stepsText(atlas, facts, steps)} />
            </p>
          ))}
        </li>
      ))}
      <Unmet shelf={shelf} />
    </ul>
  );
}
