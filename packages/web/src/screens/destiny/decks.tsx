import { cardText } from "@walkers-wake/engine";
import { catalogueOf, deckCards } from "@walkers-wake/journey";
import {
  cardList,
  deactivate,
  isDeck,
  isDeckOpen,
  pay,
  priceOfDeck,
  UNLOCK_CATALOG,
  type Unlock,
} from "@walkers-wake/progression";
import { STARTER_DECK } from "@walkers-wake/worlds";
import { SHIPPED_ATLAS } from "@walkers-wake/worlds/atlas";
import type { JSX } from "preact";
import { useGame } from "../../services/game.ts";
import { journeyPicture } from "../../services/journey/scenery.ts";
import { sharedPicture } from "../../services/pictures.ts";
import { ONE_ACTION_A_PRESS } from "../../ui/guards.ts";
import { Sentences } from "../../ui/rich-text.tsx";
import { buyButton, UnlockButton } from "./buttons.tsx";

const SOLD = UNLOCK_CATALOG.filter(isDeck);
const { decks: DECKS } = SHIPPED_ATLAS.rules;

/** The first deck is the one that a single world is played with when no other is active. */
const [PLAIN] = Object.keys(DECKS);

function PlainButton({ name }: { name: string }): JSX.Element {
  const { saves } = useGame();
  const isActive = !SOLD.some(({ id }) => saves.profile.active.includes(id));
  return (
    <button
      type="button"
      class={`chip ${isActive ? "primary" : ""}`}
      aria-pressed={isActive}
      onClick={() => saves.setProfile(SOLD.reduce(deactivate, saves.profile))}
    >
      <span class="unseen">{name}: </span>
      {isActive ? "✓ Active" : "Activate"}
    </button>
  );
}

function Footer({ id, name, unlock }: { id: string; name: string; unlock: Unlock | undefined }): JSX.Element {
  const { saves } = useGame();
  const price = priceOfDeck(id);
  if (id === PLAIN) return <PlainButton name={name} />;
  if (unlock) return <UnlockButton unlock={unlock} />;
  if (!price || isDeckOpen(saves.profile, id)) return <p class="kicker done">✓ Yours, for Journeys</p>;
  return buyButton(saves, { name, price, bought: (profile) => pay(profile, price) });
}

function Deck({ id, name, pitch }: { id: string; name: string; pitch: string }): JSX.Element {
  const { profile } = useGame().saves;
  const cards = deckCards(SHIPPED_ATLAS, id);
  const unlock = SOLD.find((each) => each.id === priceOfDeck(id)?.id);
  const single = id === PLAIN ? STARTER_DECK : unlock && "cards" in unlock.effect ? unlock.effect.cards : null;
  const isSame = single?.toSorted().join() === cards.toSorted().join();
  const signature = cards.find((card) => !STARTER_DECK.includes(card)) ?? (cards[0] as string);
  const template = SHIPPED_ATLAS.templates[signature];
  const rules = cardText(catalogueOf(SHIPPED_ATLAS), signature).flatMap(({ sentences }) => sentences);
  return (
    <li class={`tile ${isDeckOpen(profile, id) ? "lit" : ""}`} data-deck={id}>
      <img src={journeyPicture(SHIPPED_ATLAS, template?.insetKey ?? "") ?? sharedPicture(template?.insetKey)} alt="" />
      <header>
        <h3>{name}</h3>
        {!single && <span class="kicker">Journey only</span>}
      </header>
      <p>{pitch}</p>
      <p>
        <b>{signature}</b> ({template?.kind === "player" && template.energyCost} Energy): <Sentences lines={rules} />
      </p>
      <small>
        {single && !isSame && "On a Journey: "}
        {cardList(cards)}.
      </small>
      {single && !isSame && <small>In a single world: {cardList(single)}.</small>}
      <footer>
        <Footer id={id} name={name} unlock={unlock} />
      </footer>
    </li>
  );
}

export function Decks(): JSX.Element {
  return (
    <section {...ONE_ACTION_A_PRESS}>
      <h2>Starter decks</h2>
      <p class="gloss">A Journey opens with a choice of all that are yours. Single worlds use the active one.</p>
      <ul class="tiles starters">
        {Object.entries(DECKS).map(([id, { name, pitch }]) => (
          <Deck key={id} id={id} name={name} pitch={pitch} />
        ))}
      </ul>
    </section>
  );
}
