// A stage's world holds every card of the Journey, so what they do there is found once, and serves all its stages.
import {
  DEFAULT_RUN_MODIFIERS,
  hasKeyword,
  type Moment,
  partsOf,
  referencesOf,
  rememberedFor,
  stepsOf,
  type Template,
  type World,
} from "@walkers-wake/engine";
import { BOSS } from "@walkers-wake/journey";
import { meanOf } from "../../judge/curves.ts";
import { type Lasting, NOTHING_LASTS } from "../../judge/lasting.ts";
import { type Ratings, rate, rateCards } from "../../judge/rate.ts";
import { type Role, roleOf } from "../../judge/roles.ts";
import { type Survey, surveyOf } from "../../judge/survey.ts";
import { WEIGHTS as W } from "../../judge/weights.ts";
import { remembered } from "../../remembered.ts";
import type { Guide } from "../../search/guide.ts";
import { learn } from "../../trials/learn.ts";
import { prizesOf } from "./stakes.ts";

export interface Study {
  readonly survey: Survey & { readonly guide: Guide };
  readonly lasting: Lasting;
  readonly cards: Ratings["cards"];
}

const POSITIONS = 16;

/**
 * A keepsake that is carried in is held in every line, and so counts for nothing. One that a card makes is worth what
 * the rest of the Pack makes of it, which no trial beside the starter deck can show.
 */
function keepsakeWorth(world: World, isOwn: (id: string) => boolean, learnt: Lasting): Lasting["keepsake"] {
  const made = new Set(
    Object.values(world.templates)
      .filter(({ kind }) => kind !== "world")
      .flatMap(stepsOf)
      .flatMap(({ effect }) => ("template" in effect && effect.template) || []),
  );
  const worthOf = remembered((id): ((turns: number) => number) => {
    const template = world.templates[id];
    if (isOwn(id)) return (turns) => learnt.keepsake(id, turns);
    if (!template || !made.has(id)) return () => 0;
    const isFleeting = stepsOf(template).some(({ effect }) => effect.kind === "DestroySelf");
    return (turns) => (isFleeting ? W.fleetingKeepsake : W.madeKeepsake * turns);
  });
  return (id, turns) => worthOf(id)(turns);
}

type Studied = Survey["cards"][number];

/** The moments that a card counts as it is played. */
function momentsCounted({ template }: Studied): Moment[] {
  return [...partsOf(template)].flatMap((part) =>
    part.type === "count" && part.count.kind === "Times" && part.count.since !== "world" ? [part.count.moment] : [],
  );
}

/** What grows with the turn, or takes all its energy, goes last. A card that was drafted is no gamble to be shunned. */
function draftedRole(card: Studied): Role {
  if (card.template.energyCost === "X" || momentsCounted(card).length > 0) return "rest";
  return card.traits.role === "gamble" ? "tool" : card.traits.role;
}

function guideOf(world: World, cards: readonly Studied[]): Guide {
  const hits = cards.flatMap(({ id, template, plays, traits }) => {
    // Some way of playing it aims at each hazard in turn, so the best is its hit on one.
    const amounts = plays.map(({ ways }) =>
      Math.max(0, ...ways.flat().map(({ feature, amount }) => (feature === "progress" ? amount : 0))),
    );
    const isPure = roleOf(template, plays) === "strike" && !template.exhaust;
    return traits.strikes ? [[id, { amount: Math.round(meanOf(amounts)), isPure }] as const] : [];
  });
  const afterDiscards = cards.filter((card) => momentsCounted(card).includes("discard")).map(({ id }) => id);
  const keepers = Object.keys(world.templates).filter((id) =>
    world.templates[id]?.changes?.some(({ of }) => of === "keptProgress"),
  );
  return {
    hits: new Map(hits),
    keepers: new Set(keepers),
    afterDiscards: new Set(afterDiscards),
    prizes: prizesOf(world, 1),
  };
}

/** What is known already of the Journey's cards, by their names in the world that is studied. */
export type Known = Pick<Lasting, "mark" | "presence">;

const namesIn = rememberedFor((template: Template) => new Set(referencesOf(template).map(({ name }) => name)));

/** `own` are the cards of the world that is crossed. `adjust` makes ratings fit to play it with. */
export function studyOf(
  world: World,
  own: World["templates"],
  adjust: (ratings: Ratings) => Ratings,
  known?: Known,
): Study {
  const isOwn = (id: string): boolean => Object.hasOwn(own, id);
  const found = surveyOf(world, DEFAULT_RUN_MODIFIERS);
  const cards = found.cards.map((card) =>
    isOwn(card.id) ? card : { ...card, traits: { ...card.traits, role: draftedRole(card) } },
  );
  const survey = { ...found, cards, heedsPlays: false, guide: guideOf(world, cards) };
  const learnt = learn(adjust(rate(survey, NOTHING_LASTS)), DEFAULT_RUN_MODIFIERS, POSITIONS);
  const isCounting = remembered((id) => {
    const template = world.templates[id];
    return !isOwn(id) && (!template || template.kind === "keepsake" || hasKeyword(template, BOSS));
  });
  const namedBy = remembered((id) => {
    const template = world.templates[id];
    return !isOwn(id) && template?.kind === "player" && namesIn(template);
  });
  const source = (id: string, mark?: string): Known => {
    const names = namedBy(id);
    return known && names && (mark === undefined || names.has(mark)) ? known : learnt;
  };
  const lasting: Lasting = {
    ...learnt,
    keepsake: keepsakeWorth(world, isOwn, learnt),
    // The marks of a Keepsake or a Boss only keep its count.
    mark: (name, id, turns) => (isCounting(id) ? 0 : source(id, name).mark(name, id, turns)),
    presence: (id) => source(id).presence(id),
  };
  return { survey, lasting, cards: rateCards(survey, lasting) };
}
