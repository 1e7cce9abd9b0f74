import type { Profile } from "../profile/profile.ts";
import { isDeck, type Unlock } from "./unlock.ts";

/** The most that the active Blessings may weigh together. */
export const DESTINY_BUDGET = 5;

export function activeWeight({ active }: Profile, catalog: readonly Unlock[]): number {
  return catalog.reduce((sum, { id, destinyWeight }) => sum + (active.includes(id) ? destinyWeight : 0), 0);
}

/** Anything that Destiny sells. */
export type Priced = Pick<Unlock, "id" | "cost">;

export function canBuy(profile: Profile, unlock: Priced): boolean {
  return !profile.owned.includes(unlock.id) && profile.fragments >= unlock.cost;
}

export function canActivate(profile: Profile, unlock: Unlock, catalog: readonly Unlock[]): boolean {
  const { owned, active } = profile;
  return (
    owned.includes(unlock.id) &&
    !active.includes(unlock.id) &&
    activeWeight(profile, catalog) + unlock.destinyWeight <= DESTINY_BUDGET
  );
}

// Each of these returns the profile unchanged if the step is not allowed.

/** A starter deck takes the place of any other. */
export function activate(profile: Profile, unlock: Unlock, catalog: readonly Unlock[]): Profile {
  if (!canActivate(profile, unlock, catalog)) return profile;
  const { active } = isDeck(unlock) ? catalog.filter(isDeck).reduce(deactivate, profile) : profile;
  return { ...profile, active: [...active, unlock.id] };
}

export function deactivate(profile: Profile, unlock: Unlock): Profile {
  return { ...profile, active: profile.active.filter((id) => id !== unlock.id) };
}

export function pay(profile: Profile, priced: Priced): Profile {
  if (!canBuy(profile, priced)) return profile;
  return { ...profile, fragments: profile.fragments - priced.cost, owned: [...profile.owned, priced.id] };
}

/** What is bought is also made active, if there is room for it. */
export function buy(profile: Profile, unlock: Unlock, catalog: readonly Unlock[]): Profile {
  return canBuy(profile, unlock) ? activate(pay(profile, unlock), unlock, catalog) : profile;
}

/** The active unlocks that a run may start with. A stored list is not trusted to be owned, or within the budget. */
export function loadout(profile: Profile, catalog: readonly Unlock[]): string[] {
  return catalog
    .filter(({ id }) => profile.active.includes(id))
    .reduce((sofar, unlock) => activate(sofar, unlock, catalog), { ...profile, active: [] as string[] }).active;
}
