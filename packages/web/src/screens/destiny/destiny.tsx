import { cardText, gaugesOf } from "@walkers-wake/engine";
import {
  activate,
  activeWeight,
  buy,
  canActivate,
  canBuy,
  DESTINY_BUDGET,
  deactivate,
  isDeck,
  modifiersText,
  UNLOCK_CATALOG,
  type Unlock,
  unlockText,
} from "@walkers-wake/progression";
import { SHARED_TEMPLATES, STARTER_DECK } from "@walkers-wake/worlds";
import type { ComponentChildren, JSX } from "preact";
import { useGame } from "../../services/game.ts";
import { sharedPicture } from "../../services/pictures.ts";
import { ONE_ACTION_A_PRESS } from "../../ui/guards.ts";
import { Fragments, Page, Pips } from "../../ui/page.tsx";
import { Sentences } from "../../ui/rich-text.tsx";

const DECKS = UNLOCK_CATALOG.filter(isDeck);
const BLESSINGS = UNLOCK_CATALOG.filter((unlock) => !isDeck(unlock));

function UnlockButton({ unlock }: { unlock: Unlock }): JSX.Element {
  const { saves } = useGame();
  const { profile } = saves;
  const { id, name, cost } = unlock;
  if (!profile.owned.includes(id)) {
    return (
      <button
        type="button"
        class="chip"
        disabled={!canBuy(profile, unlock)}
        onClick={() => saves.setProfile(buy(profile, unlock, UNLOCK_CATALOG))}
      >
        Buy <span class="unseen">{name} for </span>
        <Fragments amount={cost} />
      </button>
    );
  }
  const isActive = profile.active.includes(id);
  const fits = isActive || canActivate(profile, unlock, UNLOCK_CATALOG);
  const toggle = (): void =>
    saves.setProfile(isActive ? deactivate(profile, unlock) : activate(profile, unlock, UNLOCK_CATALOG));
  return (
    <button
      type="button"
      class={`chip ${isActive ? "primary" : ""}`}
      aria-pressed={isActive}
      disabled={!fits}
      onClick={toggle}
    >
      <span class="unseen">{name}: </span>
      {isActive ? "✓ Active" : fits ? "Activate" : "Too heavy"}
    </button>
  );
}

/** So that nobody pays for a resource without knowing where it counts. */
function Scope({ unlock: { effect } }: { unlock: Unlock }): JSX.Element | null {
  const { registry } = useGame();
  if (effect.type !== "startingStat" || effect.stat === "hp" || effect.stat === "energy") return null;
  const names = [...registry.values()].filter(({ world }) => gaugesOf(world)[effect.stat]).map(({ meta }) => meta.name);
  return <> {names.length > 0 ? `Counts in ${names.join(", ")}.` : "No world uses this yet."}</>;
}

function Blessing({ unlock }: { unlock: Unlock }): JSX.Element {
  const { profile } = useGame().saves;
  return (
    <li class={`tile ${profile.active.includes(unlock.id) ? "lit" : ""}`}>
      <header>
        <h3>{unlock.name}</h3>
      </header>
      <p>
        <Sentences lines={unlockText(unlock)} />
        <Scope unlock={unlock} />
      </p>
      <small>{unlock.description}</small>
      <footer class="kicker">
        <Pips label="Weight" value={unlock.destinyWeight} max={DESTINY_BUDGET} />
        <UnlockButton unlock={unlock} />
      </footer>
    </li>
  );
}

interface DeckProps {
  readonly name: string;
  readonly description: string;
  readonly cards: readonly string[];
  readonly isActive: boolean;
  readonly children: ComponentChildren;
}

function Deck({ name, description, cards, isActive, children }: DeckProps): JSX.Element {
  const [entry] = useGame().registry.values();
  const signature = cards.find((card) => !STARTER_DECK.includes(card)) ?? (cards[0] as string);
  const template = SHARED_TEMPLATES[signature];
  const rules = entry ? cardText(entry.world, signature).flatMap(({ sentences }) => sentences) : [];
  return (
    <li class={`tile ${isActive ? "lit" : ""}`}>
      <img src={sharedPicture(template?.insetKey)} alt="" />
      <header>
        <h3>{name}</h3>
      </header>
      <p>{description}</p>
      <p>
        <b>{signature}</b> ({template?.kind === "player" && template.energyCost} Energy): <Sentences lines={rules} />
      </p>
      <small>
        <Sentences lines={modifiersText({ starterDeck: cards })} />
      </small>
      <footer>{children}</footer>
    </li>
  );
}

export function Destiny(): JSX.Element {
  const { saves } = useGame();
  const { profile } = saves;
  const isPlain = !DECKS.some(({ id }) => profile.active.includes(id));
  return (
    <Page
      title="Destiny"
      aside={
        <p class="tally">
          <Fragments amount={profile.fragments} />
        </p>
      }
    >
      <p class="lead">
        Feats pay Memory Fragments, which buy these for good. Active Blessings may weigh {DESTINY_BUDGET} in all, and
        apply from your next run.
      </p>
      <section {...ONE_ACTION_A_PRESS}>
        <header class="section-header">
          <h2>Blessings</h2>
          <p class="kicker">
            <Pips label="Active weight" value={activeWeight(profile, UNLOCK_CATALOG)} max={DESTINY_BUDGET} />
          </p>
        </header>
        <ul class="tiles">
          {BLESSINGS.map((unlock) => (
            <Blessing key={unlock.id} unlock={unlock} />
          ))}
        </ul>
      </section>
      <section {...ONE_ACTION_A_PRESS}>
        <h2>Starter decks</h2>
        <ul class="tiles">
          <Deck
            name="The Bystander"
            description="A little of everything, for someone who only happened to be there."
            cards={STARTER_DECK}
            isActive={isPlain}
          >
            <button
              type="button"
              class={`chip ${isPlain ? "primary" : ""}`}
              aria-pressed={isPlain}
              onClick={() => saves.setProfile(DECKS.reduce(deactivate, profile))}
            >
              <span class="unseen">The Bystander: </span>
              {isPlain ? "✓ Active" : "Activate"}
            </button>
          </Deck>
          {DECKS.map((unlock) => (
            <Deck
              key={unlock.id}
              {...unlock}
              cards={"cards" in unlock.effect ? unlock.effect.cards : []}
              isActive={profile.active.includes(unlock.id)}
            >
              <UnlockButton unlock={unlock} />
            </Deck>
          ))}
        </ul>
      </section>
    </Page>
  );
}
