// The ratings that a bot plays a Journey's worlds with. They follow from the Atlas and what is open to the player.
import {
  actCards,
  DEFAULT_RUN_MODIFIERS,
  type HazardTemplate,
  type PlayerView,
  partsOf,
  type RunModifiers,
  rememberedFor,
  type Template,
  type World,
} from "@walkers-wake/engine";
import {
  type Atlas,
  carriable,
  crossingAt,
  DEFAULT_SETUP,
  deckCards,
  type Facts,
  firstFacts,
  guestOf,
  type Stage,
  stageOf,
  THE_WAKE,
  WAKE_STAGE,
  WORLD_COUNT,
} from "@walkers-wake/journey";
import { type RankedHazard, type Ratings, rate, rateDeal } from "../../judge/rate.ts";
import { terrainOf } from "../../judge/terrain.ts";
import { probeHazard } from "../../probe/hazards.ts";
import { labOf } from "../../probe/lab.ts";
import { remembered } from "../../remembered.ts";
import { bossesOf, bossStakes, prizeStakes, prizesOf, withTokens } from "./stakes.ts";
import { studyOf } from "./study.ts";

/** The stage at which a world is studied. */
const MIDDLE = 2;

const studies = rememberedFor((atlas: Atlas) =>
  remembered((worldId) => {
    const stage = crossingAt(atlas, DEFAULT_SETUP, worldId, MIDDLE);
    // The Journey's own cards are tried once, in the Wake, and not again in each world.
    const { lasting } = wakes(atlas);
    return studyOf(withTokens(stage), guestOf(atlas, worldId).world.templates, (ratings) => ratings, {
      mark: (name, id, turns) => lasting.mark(name, stage.atlasId(id), turns),
      presence: (id) => lasting.presence(stage.atlasId(id)),
    });
  }),
);

const crossings = rememberedFor((atlas: Atlas) =>
  rememberedFor((stage: Stage): Ratings => {
    const world = withTokens(stage);
    const { survey, lasting, cards } = studies(atlas)(world.id);
    const lab = labOf(world, DEFAULT_RUN_MODIFIERS);
    const hazards = survey.hazards.flatMap((studied) => {
      const template = world.templates[studied.id] as HazardTemplate | undefined;
      return template ? [{ ...studied, template, fates: probeHazard(lab, studied.id, template) }] : [];
    });
    return rate({ ...survey, world, hazards }, lasting, cards);
  }),
);

function prized(ratings: Ratings, stagesLeft: number): Ratings {
  const { guide, world } = ratings;
  return { ...ratings, guide: guide && { ...guide, prizes: prizesOf(world, stagesLeft) } };
}

/** A Boss costs the progress that it has still to take, and what it does shows as each turn is ended. */
function facing(ratings: Ratings, world: World): Ratings {
  const like = ratings.hazards.get(ratings.world.acts[0]?.cards[0] ?? "") as RankedHazard;
  const free = { ...like, burden: 0, pressure: 0, pressures: [], rewardsHits: true };
  const bosses = bossesOf(world).map(({ id, cost }): [string, RankedHazard] => [id, { ...free, cost }]);
  const others = Object.entries(world.templates).flatMap(([id, each]): [string, RankedHazard][] =>
    each.kind === "world" ? [[id, ratings.hazards.get(id) ?? { ...free, cost: each.cost }]] : [],
  );
  const hazards = new Map([...others, ...bosses].map(([id, each], place) => [id, { ...each, place }]));
  return prized({ ...ratings, world, hazards, isUpset: true, stakes: bossStakes(world) }, 0);
}

/** The Wake after these worlds, with every card that could be carried there. */
export function wakeAfter(atlas: Atlas, worldIds: readonly string[]): World {
  const route = [...worldIds, THE_WAKE].map((world) => ({ world, omens: [], stop: null }));
  const facts = { ...firstFacts(atlas, DEFAULT_SETUP), route, pack: carriable(atlas, DEFAULT_SETUP) };
  return { ...stageOf(atlas, facts).world, starterDeck: deckCards(atlas, Object.keys(atlas.rules.decks)[0] ?? "") };
}

const wakes = rememberedFor((atlas: Atlas) => {
  const world = wakeAfter(
    atlas,
    atlas.guests.slice(0, WORLD_COUNT).map((guest) => guest.world.id),
  );
  const { survey, lasting, cards } = studyOf(world, {}, (ratings) => facing(ratings, world));
  const ratings = rate(survey, lasting, cards);
  return { lasting, ratingsOf: rememberedFor((each: World) => facing(ratings, each)) };
});

export function wakeRatings(atlas: Atlas, world: World): Ratings {
  return wakes(atlas).ratingsOf(world);
}

/** `stagesLeft` is how many will have the use of a prize that is won here. */
export function crossingRatings(atlas: Atlas, stage: Stage, stagesLeft: number): Ratings {
  const ratings = crossings(atlas)(stage);
  return { ...prized(ratings, stagesLeft), stakes: prizeStakes(ratings.world, stagesLeft) };
}

/** Ratings for a run that starts with this deck and these acts. */
export function dealtWith(ratings: Ratings, modifiers: RunModifiers): Ratings {
  const { world } = ratings;
  const acts = world.acts.map((_, act) => actCards(world, modifiers, act));
  return { ...ratings, ...rateDeal(ratings, modifiers.starterDeck ?? world.starterDeck, acts) };
}

/** Whether playing any card could set it off, or change what it counts. */
const heedsPlays = rememberedFor((template: Template) =>
  [...partsOf(template)].some((part) =>
    part.type === "trigger"
      ? part.trigger.on === "play"
      : part.type === "count" && part.count.kind === "Cards" && !part.count.in && part.count.where?.is === "player",
  ),
);

const ownTerrain = rememberedFor((world: World) => terrainOf(world, DEFAULT_RUN_MODIFIERS));

/** A run is asked about hundreds of times, and seldom between two askings about another. */
let latest:
  | { stage: Stage; modifiers: RunModifiers; isDrafting: boolean; plain: Ratings; heeding: Ratings }
  | undefined;

/** The ratings for the run in a Journey's present world. A bot that will not draft has no use for a prize. */
export function ratingsIn(atlas: Atlas, facts: Facts, run: PlayerView, isDrafting: boolean): Ratings {
  const { modifiers, keepsakes, hand } = run;
  const stage = stageOf(atlas, facts);
  const { world } = stage;
  const stagesLeft = WAKE_STAGE - facts.route.length;
  if (latest?.stage !== stage || latest.modifiers !== modifiers || latest.isDrafting !== isDrafting) {
    const ground =
      stagesLeft === 0 ? wakeRatings(atlas, world) : crossingRatings(atlas, stage, isDrafting ? stagesLeft : 0);
    const plain = dealtWith(ground, modifiers);
    latest = { stage, modifiers, isDrafting, plain, heeding: { ...plain, heedsPlays: true } };
  }
  const isHeeded =
    (stagesLeft > 0 && ownTerrain(guestOf(atlas, world.id).world).heedsPlays) ||
    [...keepsakes, ...hand].some(({ templateId }) => {
      const template = world.templates[templateId ?? ""];
      return template && heedsPlays(template);
    });
  return isHeeded ? latest.heeding : latest.plain;
}
