import { deepFreeze, hasErrors, MAX_NAME_LENGTH, rememberedFor, type World } from "@walkers-wake/engine";
import { atlasOf, type Book, catalogueOf, checkAtlas, OMEN } from "@walkers-wake/journey";
import { own } from "@walkers-wake/progression";
import { OF_PACKS } from "../messages/packs.ts";
import { expandCopies } from "../schema/cards.ts";
import { SHARED_TEMPLATES } from "../shared/index.ts";
import { checkCards, claimsOf, type Extended, tooMuch, writtenIn } from "./additions.ts";
import { checkNotCommon, checkPlacing, findHomebound, findUnmet } from "./journey-checks.ts";
import type { PackCards, PackSource, Placing } from "./schema.ts";
import { readPackSource } from "./source.ts";
import { withCards } from "./world.ts";

/** All that a pack for the Journey may name, as a world that cannot be played. */
export const cardsOfBook = rememberedFor((book: Book): World => catalogueOf(atlasOf(book, SHARED_TEMPLATES, [])));

const mapped = <A, B>(all: Readonly<Record<string, A>>, change: (each: A, id: string) => B): Record<string, B> =>
  Object.fromEntries(Object.entries(all).map(([id, each]) => [id, change(each, id)]));

function withPack(book: Book, { cardTemplates, marks }: PackCards, placing: Placing): Book {
  const { offers = [], omens: listed = [], encounters = {}, decks = {} } = placing;
  const [wares, omens, extras] = [{ ...book.wares }, { ...book.omens }, { ...book.extras }];
  for (const [id, card] of Object.entries(cardTemplates)) {
    const [ware, offer] = [own(wares, id), offers.find(({ templateId }) => templateId === id)];
    if (card.kind === "keepsake" && (listed.includes(id) || own(omens, id)))
      omens[id] = { ...card, keywords: [...new Set([OMEN, ...card.keywords])] };
    else if (offer) wares[id] = { rarity: offer.rarity, builds: offer.build ? [offer.build] : [], card };
    else if (ware) wares[id] = { ...ware, card };
    else extras[id] = card;
    if (own(omens, id) || own(wares, id)) delete extras[id];
  }
  const scenes = mapped(encounters, ({ insetKey = "between", ...rest }, name) => ({
    ...{ name, insetKey: insetKey.slice(0, MAX_NAME_LENGTH) },
    ...rest,
  }));
  const starters = mapped(decks, ({ pitch, cards }, name) => {
    const copies = [...Map.groupBy(expandCopies(cards), String)].map(([id, { length }]) => [id, length]);
    return { name, pitch, cards: Object.fromEntries(copies) };
  });
  return {
    ...{ ...book, wares, omens, extras, marks: { ...book.marks, ...marks } },
    scenes: { ...book.scenes, encounters: { ...book.scenes.encounters, ...scenes } },
    rules: { ...book.rules, decks: { ...book.rules.decks, ...starters } },
  };
}

/** Lays a pack over the Journey's content, and reports every problem at once. */
export function extendBook(book: Book, source: PackSource): Extended<Book> {
  const base = cardsOfBook(book);
  const { value, report } = readPackSource(source, base);
  if (!value) return { value: null, problems: report(), claims: [] };
  const { cards, placing } = value;
  const claims = claimsOf({
    card: cards.cardTemplates,
    mark: cards.marks,
    encounter: placing.encounters,
    deck: placing.decks,
  });
  const world = withCards(base, cards);
  const found = {
    cards: [
      ...checkNotCommon(book, cards),
      ...checkCards(cards, base, world),
      ...writtenIn(cards, base, findHomebound(world)),
    ],
    pack: checkPlacing(book, world, cards, placing),
  };
  if (hasErrors(report(found))) return { value: null, problems: report(found), claims };
  const extended = deepFreeze(withPack(book, cards, placing));
  const whole = tooMuch(OF_PACKS.breaksJourney, checkAtlas(atlasOf(extended, SHARED_TEMPLATES, [])));
  const unmet = findUnmet(base, world, cards.cardTemplates, placing);
  return {
    value: whole.length > 0 ? null : extended,
    problems: report({ ...found, cards: [...found.cards, ...whole, ...unmet] }),
    claims,
  };
}
