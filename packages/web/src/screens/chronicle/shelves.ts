// What the Compendium holds, and how much of it a profile has seen.
import {
  capital,
  counted,
  EXIT_CARDS,
  formatLine,
  type HazardTemplate,
  line,
  upgradedId,
  type World,
} from "@walkers-wake/engine";
import { type Atlas, catalogueOf, GIFT, isKeepsake, MEMORY, phasesOf } from "@walkers-wake/journey";
import { own, type Profile, progressIn, worldsUntil } from "@walkers-wake/progression";
import type { WorldEntry } from "@walkers-wake/worlds";

interface Item {
  readonly id: string;
  readonly isSeen: boolean;
  readonly caption?: string;
  /** What it takes to unlock it. */
  readonly lock?: string;
}

export interface Shelf {
  /** In the address. A Journey's has a dot, which no world's id has. */
  readonly id: string;
  readonly name: string;
  readonly holds: "scenes" | "cards" | WorldEntry;
  readonly items: readonly Item[];
}

export function worldShelf(profile: Profile, entry: WorldEntry): Shelf {
  const { witness } = progressIn(profile, entry.id);
  const templates = Object.entries(entry.world.templates).sort(([, a], [, b]) => b.kind.localeCompare(a.kind));
  const items = templates.map(([id, { kind }]): Item => {
    const known = own(witness, id);
    const counts = known && `Cleared ${known.resolvedCount} · discarded ${known.discardedCount}`;
    return { id, isSeen: known !== undefined, caption: kind === "world" ? counts : undefined };
  });
  return { id: entry.id, name: entry.meta.name, holds: entry, items };
}

const SHELF_NAMES = {
  cards: "Cards",
  keepsakes: "Keepsakes",
  memories: "Memories",
  omens: "Omens",
  masks: "Masks",
  encounters: "Encounters",
};

function wareItem(profile: Profile, { wares }: Atlas, id: string): Omit<Item, "isSeen"> {
  const ware = own(wares, id);
  if (!ware) return { id };
  const left = ware.set ? worldsUntil(profile, ware.set) : 0;
  const caption = [ware.rarity, ...ware.builds].map((word) => formatLine(capital(line`${word}`))).join(" · ");
  return { id, caption, lock: left > 0 ? `Set ${ware.set} opens in ${counted(left, "more world")}` : undefined };
}

export function journeyShelves(profile: Profile, atlas: Atlas): Shelf[] {
  const { templates, guests, omens, wares } = atlas;
  const { seen, scenes, omensBeaten, worldsUnmasked } = profile.journeys;
  const shelf = (
    id: keyof typeof SHELF_NAMES,
    things: readonly Omit<Item, "isSeen">[],
    holds: "scenes" | "cards" = "cards",
  ): Shelf => {
    const once = [...new Map(things.map((thing) => [thing.id, thing])).values()];
    const items = once.map((thing) => ({ ...thing, isSeen: (holds === "scenes" ? scenes : seen).includes(thing.id) }));
    return { id: `journey.${id}`, name: SHELF_NAMES[id], holds, items };
  };
  const memories = guests.flatMap(({ name, memories: ids }) => ids.map((id) => ({ id, caption: name })));
  const masks = guests.map(({ name, world, mask }) => ({
    id: mask,
    caption: worldsUnmasked.includes(world.id) ? `${name} · beaten` : name,
  }));
  const upgrades = Object.keys(templates).map(upgradedId);
  const isPlain = (id: string): boolean =>
    ![...upgrades, ...omens, ...EXIT_CARDS].includes(id) && !isOfAWorld(atlas, id);
  const plain = [...new Set([...Object.keys(wares), ...Object.keys(templates)])].filter(isPlain);
  const itemsOf = (ids: readonly string[]): Omit<Item, "isSeen">[] => ids.map((id) => wareItem(profile, atlas, id));
  return [
    shelf("cards", itemsOf(plain.filter((id) => !isKeepsake(atlas, id)))),
    shelf("keepsakes", itemsOf(plain.filter((id) => isKeepsake(atlas, id)))),
    shelf("memories", memories),
    shelf(
      "omens",
      omens.map((id) => ({ id, caption: omensBeaten.includes(id) ? "Beaten" : undefined })),
    ),
    shelf("masks", masks),
    shelf(
      "encounters",
      [...atlas.encounters, GIFT, ...atlas.stops].map((id) => ({ id })),
      "scenes",
    ),
  ];
}

/** A Memory or a Mask. The Journey's other hazards are the two that its rules name. */
function isOfAWorld({ templates, rules }: Atlas, id: string): boolean {
  const template = templates[id];
  if (template?.kind === "world") return id !== rules.bag.template && id !== rules.wake.threat;
  return template?.keywords.includes(MEMORY) ?? false;
}

/** The Journey's cards, with each Mask at the cost of a first phase, and with only its own rules. */
export function shownWorld(atlas: Atlas): World {
  const world = catalogueOf(atlas);
  const masks = atlas.guests.flatMap((guest) =>
    phasesOf(atlas, 0, [guest.world.id]).map(([id, phase]) => {
      const { onCleared } = atlas.templates[id] as HazardTemplate;
      return [id, { ...phase, onCleared, intents: undefined }];
    }),
  );
  return { ...world, templates: { ...world.templates, ...Object.fromEntries(masks) } };
}
