import type { Condition, Feat } from "./feat.ts";
import { atLeast, atMost, feat, is, WON } from "./write.ts";

/** Its id is made from its name, and stored in profiles: a name that has been released must stay. */
function deed(name: string, description: string, amount: number, ...conditions: Condition[]): Feat {
  return feat(`journey-${name.toLowerCase().replaceAll(" ", "-")}`, name, description, amount, ...conditions);
}

/** `how` ends the sentence "Win a Journey". */
function win(name: string, how: string, amount: number, ...conditions: Condition[]): Feat {
  return deed(name, `Win a Journey ${how}.`, amount, WON, ...conditions);
}

function devoted(name: string, build: string): Feat {
  return win(name, `with 6 ${build} cards and Keepsakes`, 20, atLeast(`build.${build.toLowerCase()}`, 6));
}

const ROAD = [
  deed("Out The Door", "Play a Journey's first world to its end.", 10, atLeast("lifetime.worldsFaced", 1)),
  deed("One World Behind", "Cross a world on a Journey.", 15, atLeast("worldsCrossed", 1)),
  deed("Into The Wake", "Cross 3 worlds in one Journey.", 15, atLeast("worldsCrossed", 3)),
  deed("Home Again", "Win a Journey.", 25, WON),
  win("Out Of Your Depth", "at depth 3 or deeper", 20, atLeast("depth", 3)),
  win("No Light Down Here", "at depth 6 or deeper", 30, atLeast("depth", 6)),
  win("The Long Way Down", "at depth 10", 50, atLeast("depth", 10)),
  deed("Sure Footed", "Win 3 Journeys in a row.", 25, atLeast("lifetime.bestStreak", 3)),
  deed("Worn Soles", "Win 10 Journeys.", 25, atLeast("lifetime.wins", 10)),
];

const BUILDS = [
  devoted("Every Lock", "Locksmith"),
  devoted("Demolition", "Wrecker"),
  devoted("The Whole Flock", "Shepherd"),
  devoted("Long Distance", "Runner"),
  devoted("Rag And Bone", "Scavenger"),
  win("Odd Jobs", "with cards or Keepsakes of all 5 builds", 15, atLeast("buildsMixed", 5)),
  win("Nobody Special", "that began with The Bystander", 10, is("deck", "bystander")),
  deed("Six Lives", "Win Journeys with all 6 starter decks.", 40, atLeast("lifetime.decksWon", 6)),
];

const HARD_WAYS = [
  win("Travelling Light", "with a Pack of 8 cards", 15, atMost("packSize", 8)),
  win("Kitchen Sink", "with a Pack of 16 cards", 15, atLeast("packSize", 16)),
  win("Not Mine To Take", "without taking a card from a Bag", 40, atMost("bagCardsTaken", 0)),
  win("Stand Your Ground", "without discarding a hazard", 45, atMost("hazardsDiscarded", 0)),
  win("Three Times Asked", "after clearing The Walker in all 3 worlds", 25, atLeast("walkersCleared", 3)),
  win("Never Look Back", "without clearing The Walker before the Wake", 15, atMost("walkersCleared", 0)),
  win("Paper Thin", "with 5 max HP or less", 40, atMost("maxHp", 5)),
  win("Well Fed", "with 14 max HP or more", 15, atLeast("maxHp", 14)),
  win("Empty Pockets", "without a Keepsake or Memory at the end", 45, atMost("keepsakesHeld", 0)),
  win("Mantelpiece", "with 8 Keepsakes and Memories", 20, atLeast("keepsakesHeld", 8)),
  win("As Found", "without an upgraded card in your Pack", 15, atMost("upgradedCards", 0)),
  win("Well Kept", "with 6 upgraded cards", 20, atLeast("upgradedCards", 6)),
  win("Collector", "with 4 rare cards", 20, atLeast("rareCards", 4)),
  win("A Different Person", "with at most 1 of the plain starter cards left", 25, atMost("starterCards", 1)),
  win("Choosy", "after passing on 5 offers", 15, atLeast("offersPassed", 5)),
  win("Asking For It", "under 4 Omens or more", 20, atLeast("omensMet", 4)),
  win("No Time To Lose", "in 36 turns or fewer", 25, atMost("turns", 36)),
  win("Short Goodbye", "with 3 turns or fewer in the Wake", 25, atMost("wakeTurns", 3)),
  win("Dry Feet", "without losing HP in the Wake", 25, atMost("wakeHpLost", 0)),
  win("Last Breath", "with 1 HP left", 20, atMost("hp", 1)),
];

const MOMENTS = [
  deed("Heavy Hand", "Deal 15 Progress in one hit.", 10, atLeast("biggestHit", 15)),
  deed("Brought The House Down", "Deal 30 Progress in one hit.", 25, atLeast("biggestHit", 30)),
  deed("Click Click Click", "Clear 4 hazards exactly in one turn.", 15, atLeast("mostExactClearsInATurn", 4)),
  deed("Good Company", "End a turn with 4 hazards in hand, and go on to win.", 15, WON, atLeast("mostHazardsHeld", 4)),
  deed("Gone In A Moment", "Discard 3 hazards in one turn.", 15, atLeast("mostDiscardsInATurn", 3)),
  deed("Nothing Wasted", "Destroy 30 of your cards in one Journey.", 15, atLeast("cardsDestroyed", 30)),
  deed("Full Tank", "Hold 25 Energy.", 10, atLeast("mostEnergy", 25)),
  deed("Perpetual Motion", "Play 18 cards in one turn.", 20, atLeast("mostPlaysInATurn", 18)),
];

const SIGHTS = [
  deed("Unmasked", "Beat The Walker in the Masks of 6 worlds.", 25, atLeast("lifetime.worldsUnmasked", 6)),
  deed("Not Superstitious", "Win a world under each of 12 Omens.", 25, atLeast("lifetime.omensBeaten", 12)),
  deed("Seen It All Before", "See 120 of the Journey's things.", 20, atLeast("lifetime.thingsSeen", 120)),
  deed("Nothing Left To Find", "Unlock all 7 sets of cards and Keepsakes.", 20, atLeast("lifetime.setsOpen", 7)),
];

export const JOURNEY_FEAT_GROUPS: readonly { readonly name: string; readonly feats: readonly Feat[] }[] = [
  { name: "The road", feats: ROAD },
  { name: "Builds", feats: BUILDS },
  { name: "Unusual wins", feats: HARD_WAYS },
  { name: "Great moments", feats: MOMENTS },
  { name: "Over many Journeys", feats: SIGHTS },
];

/** The feats that only a Journey can earn. */
export const JOURNEY_FEATS: readonly Feat[] = JOURNEY_FEAT_GROUPS.flatMap(({ feats }) => feats);
