import { BOOK } from "@walkers-wake/journey/book";
import type { GamePicture } from "@walkers-wake/workshop";
import { SHARED_TEMPLATES, type WorldEntry, worldDataRegistry } from "@walkers-wake/worlds";
import { cardsOfBook } from "@walkers-wake/worlds/packs";
import { JOURNEY_ASSETS } from "../../services/journey/pictures.ts";
import { gamePicture, worldPoster } from "../../services/pictures.ts";

type Cards = Readonly<Record<string, { readonly insetKey?: string }>>;

function pictureOf(key: string, field: string, name: string, group: string, thumbnail?: string): GamePicture[] {
  const url = gamePicture(key);
  return url ? [{ key, field, name, group, url, thumbnail: thumbnail ?? url }] : [];
}

function insetsOf(cards: Cards, group: string): GamePicture[] {
  return Object.entries(cards).flatMap(([name, { insetKey = "" }]) => pictureOf(insetKey, "insetKey", name, group));
}

function sceneryOf(entry: WorldEntry): GamePicture[] {
  return (["backdropKey", "overlayKey", "cardfrontKey"] as const).flatMap((field) =>
    pictureOf(entry.theme[field], field, entry.meta.name, "", field === "backdropKey" ? worldPoster(entry) : undefined),
  );
}

const unnamed = Object.keys(JOURNEY_ASSETS).map((insetKey) => [
  insetKey
    .replace(/^journey-inset-/, "")
    .replace(/-/g, " ")
    .replace(/\b\w/g, (letter) => letter.toUpperCase()),
  { insetKey },
]);
const all = [
  ...insetsOf(SHARED_TEMPLATES, "Every world"),
  ...[...worldDataRegistry.values()].flatMap((entry) => [
    ...insetsOf(entry.world.templates, entry.meta.name),
    ...sceneryOf(entry),
  ]),
  ...insetsOf(cardsOfBook(BOOK).templates, "The Journey"),
  ...insetsOf(Object.fromEntries(unnamed), "The Journey"),
];

/** Each of the game's pictures by key, under the name of the first card that has it. */
export const GALLERY: ReadonlyMap<string, GamePicture> = new Map(
  [...Map.groupBy(all, ({ key }) => key)].map(([key, [first]]) => [key, first as GamePicture]),
);
