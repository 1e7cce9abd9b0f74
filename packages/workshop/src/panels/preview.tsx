import { templateSchema, upgradedId } from "@walkers-wake/engine";
import { type Fit, fitOf, LEGIBLE, type Look } from "@walkers-wake/renderer-pixi";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { CARDS, dataOf } from "../draft/files.ts";
import { valueAt } from "../json/paths.ts";
import { useBench } from "../shell/bench.ts";
import { useHost } from "../shell/host.ts";
import { useLook } from "../shell/use-look.ts";

/** In pixels: a card on a table of 1440x900, and a strip on a phone that is 360 wide. */
const [TABLE_WIDTH, PHONE_WIDTH] = [236, 344];

/** Null for one that cannot be worded, as when it names a card that is not there. */
function measure(look: Look, face: string): Fit | null {
  try {
    return fitOf(look, face, PHONE_WIDTH);
  } catch {
    return null;
  }
}

function warningsOf({ crowdedType, holdsOnPhone, isNameCut }: Fit): string[] {
  return [
    crowdedType < LEGIBLE &&
      `Its text will not fit a crowded table: it shrinks to ${crowdedType} pixels. Shorten its rules.`,
    !holdsOnPhone && "Its text will not fit on a phone, where players will have to inspect it.",
    isNameCut && "Its name is cut short on a phone.",
  ].filter((warning) => warning !== false);
}

/** The card as the table paints it, at both sizes. */
export function Preview({ name }: { name: string }): JSX.Element {
  const { draft } = useBench();
  const { CardPicture } = useHost();
  const [wantsUpgrade, setWantsUpgrade] = useState(false);
  const { templates } = draft.sketch;
  const hasUpgrade = Boolean(templates[name]?.upgrade);
  const face = hasUpgrade && wantsUpgrade ? upgradedId(name) : name;
  const look = useLook(draft, [templates[face]?.insetKey]);
  const isSound = templateSchema.safeParse(valueAt(dataOf(draft.files, CARDS), ["cardTemplates", name])).success;
  const fit = useMemo(() => (look && isSound ? measure(look, face) : null), [look, face, isSound]);
  if (!look || !fit)
    return (
      <div class="ws-preview">
        <p class="ws-blank">{look && "Mend its error to see this card."}</p>
      </div>
    );
  return (
    <div class="ws-preview">
      <figure class="ws-at-table">
        <CardPicture look={look} face={face} width={TABLE_WIDTH} />
        <figcaption class="kicker">On the table</figcaption>
      </figure>
      <figure class="ws-at-phone">
        <CardPicture look={look} face={face} width={PHONE_WIDTH} height={fit.stripHeight} />
        <figcaption class="kicker">On a phone</figcaption>
      </figure>
      {hasUpgrade && (
        <label class="ws-toggle">
          <input type="checkbox" checked={wantsUpgrade} onChange={() => setWantsUpgrade(!wantsUpgrade)} />
          Show its upgrade
        </label>
      )}
      {warningsOf(fit).map((warning) => (
        <p key={warning} class="ws-note ws-warning" role="status">
          {warning}
        </p>
      ))}
    </div>
  );
}
