import { type Facts, guestOf, MOST_PACK, WORLD_COUNT } from "@walkers-wake/journey";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../ui/button.tsx";
import { Dialog, Scroller } from "../../ui/dialog.tsx";
import { JOURNEY_WORDS } from "../../ui/journey-words.ts";
import { maskFace, Named, RulesOf, useCards } from "./cards.tsx";
import { Route } from "./route.tsx";
import { Spread } from "./spread.tsx";

function Masks({ route }: Facts): JSX.Element {
  const { atlas, look } = useCards();
  const faces = route.slice(0, WORLD_COUNT).map(({ world }) => maskFace(look, guestOf(atlas, world).mask));
  return (
    <>
      <p class="lead">{JOURNEY_WORDS.Mask}</p>
      {faces.map((face, place) => (
        <p key={place}>
          <Named face={face} /> <RulesOf face={face} />
        </p>
      ))}
    </>
  );
}

const LABELS = { pack: "Pack", keepsakes: "Keepsakes", route: "Route" };

/** All that crosses the next Door, and the way so far. */
export function PackDialog({ facts, onClose }: { facts: Facts; onClose(): void }): JSX.Element {
  const { pack, keepsakes, maxHp } = facts;
  const tabs = { pack, keepsakes, route: null };
  const [tab, setTab] = useState<keyof typeof tabs>("pack");
  const ids = tabs[tab];
  const title = {
    pack: `Pack · ${pack.length} of ${MOST_PACK}`,
    keepsakes: `Keepsakes · ${keepsakes.length}`,
    route: "Route",
  };
  return (
    <Dialog title={title[tab]} kicker={`Max HP ${maxHp}`} class="gallery pack" onClose={onClose}>
      {ids === null ? (
        <Scroller label="Route and Masks" class="pack-route">
          <Route {...facts} />
          <Masks {...facts} />
        </Scroller>
      ) : ids.length === 0 ? (
        <p>You have none yet. {JOURNEY_WORDS[tab === "pack" ? "Pack" : "Keepsake"]}</p>
      ) : (
        <Spread key={tab} ids={ids} />
      )}
      <footer>
        {(Object.keys(tabs) as (keyof typeof tabs)[]).map((name) => (
          <button
            key={name}
            type="button"
            class="button lesser"
            aria-pressed={name === tab}
            onClick={() => setTab(name)}
          >
            {LABELS[name]}
          </button>
        ))}
        <Button primary onClick={onClose}>
          Close
        </Button>
      </footer>
    </Dialog>
  );
}
