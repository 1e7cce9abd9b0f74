import { EXIT_CARDS, type Host, possibleCards, referencesOf, upgradedId, type World } from "@walkers-wake/engine";
import { own } from "@walkers-wake/progression";

/** Something that a run can meet. */
export interface Thing {
  readonly kind: "card" | "pool" | "mark";
  readonly name: string;
}

const cards = (names: readonly string[]): Thing[] => names.map((name) => ({ kind: "card", name }));

function madeBy(host: Host | undefined): Thing[] {
  return referencesOf(host ?? {}).flatMap(({ to, name, isWritten }): Thing[] =>
    !isWritten || to === "counter" || to === "keyword"
      ? []
      : [{ kind: to === "pool" || to === "mark" ? to : "card", name }],
  );
}

/** What a run has without anything leading to it, under the name of where it comes from. */
export function startsOf(
  world: World,
): { readonly name: string; readonly things: readonly Thing[]; readonly isRules?: true }[] {
  return [
    { name: "Starter deck", things: cards(world.starterDeck) },
    ...world.acts.map((act, index) => ({ name: `Act ${index + 1}`, things: cards(possibleCards(act)) })),
    { name: "The way out", things: cards([...EXIT_CARDS, world.threat]) },
    { name: "World rules", things: madeBy(world.rules), isRules: true },
  ];
}

/** What one thing can bring into a run. A card's upgrade counts as that card. */
export function leadsOf({ templates, boonPools, marks = {} }: World, { kind, name }: Thing): Thing[] {
  if (kind === "pool") return cards(own(boonPools, name) ?? []);
  if (kind === "mark") return madeBy(own(marks, name));
  const template = own(templates, name);
  return [...madeBy(template), ...(template?.upgrade ? madeBy(own(templates, upgradedId(name))) : [])];
}

/** All that a run can meet, following what each thing makes from the decks and the world's own rules. */
export function reach(world: World): Record<Thing["kind"], Set<string>> {
  const reached = { card: new Set<string>(), pool: new Set<string>(), mark: new Set<string>() };
  const met = startsOf(world).flatMap(({ things }) => things);
  // An array's iterator also visits what is added on the way.
  for (const thing of met) {
    if (reached[thing.kind].has(thing.name)) continue;
    reached[thing.kind].add(thing.name);
    met.push(...leadsOf(world, thing));
  }
  return reached;
}
