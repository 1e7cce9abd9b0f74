import {
  activate,
  buy,
  canActivate,
  canBuy,
  deactivate,
  type Priced,
  type Profile,
  UNLOCK_CATALOG,
  type Unlock,
} from "@walkers-wake/progression";
import type { JSX } from "preact";
import { useGame } from "../../services/game.ts";
import type { Saves } from "../../services/saves/saves.ts";
import { Fragments } from "../../ui/page.tsx";

interface BuyProps {
  readonly name: string;
  readonly price: Priced;
  bought(profile: Profile): Profile;
}

/** A function and no component, so that the button keeps its focus as it turns into the switch. */
export function buyButton(saves: Saves, { name, price, bought }: BuyProps): JSX.Element {
  return (
    <button
      type="button"
      class="chip"
      disabled={!canBuy(saves.profile, price)}
      onClick={() => saves.setProfile(bought(saves.profile))}
    >
      Buy <span class="unseen">{name} for </span>
      <Fragments amount={price.cost} />
    </button>
  );
}

export function UnlockButton({ unlock }: { unlock: Unlock }): JSX.Element {
  const { saves } = useGame();
  const { profile } = saves;
  const { id, name } = unlock;
  if (!profile.owned.includes(id))
    return buyButton(saves, { name, price: unlock, bought: (before) => buy(before, unlock, UNLOCK_CATALOG) });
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
