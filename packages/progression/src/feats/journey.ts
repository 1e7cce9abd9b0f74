import type { Condition, Feat } from "./feat.ts";
import { atLeast, atMost, feat, is, WON } from "./write.ts";

/** Its id is stored in profiles, so one that has been released must stay. */
function deed(id: string, name: string, description: string, amount: number, ...conditions: Condition[]): Feat {
  return feat(`journey-${id}`, name, description, amount, ...conditions);
}

function win(id: string, name: string, description: string, amount: number, ...conditions: Condition[]): Feat {
  return deed(id, name, description, amount, WON, ...conditions);
}

function devoted(id: string, name: string, build: string, buildName: string): Feat {
  return win(id, name, `Win a Journey with 6 ${buildName} cards and Keepsakes.`, 20, atLeast(`build.${build}`, 6));
}

// biome-ignore format: a table, with a feat to a line
const ROAD = [
  deed("out-the-door", "Out The Door", "Play a Journey's first world to its end.", 10, atLeast("lifetime.worldsFaced", 1)),
  deed("one-world-behind", "One World Behind", "Cross a world on a Journey.", 15, atLeast("worldsCrossed", 1)),
  deed("into-the-wake", "Into The Wake", "Cross 3 worlds in one Journey.", 15, atLeast("worldsCrossed", 3)),
  deed("home-again", "Home Again", "Win a Journey.", 25, WON),
  win("out-of-your-depth", "Out Of Your Depth", "Win a Journey at depth 3 or deeper.", 20, atLeast("depth", 3)),
  win("no-light-down-here", "No Light Down Here", "Win a Journey at depth 6 or deeper.", 30, atLeast("depth", 6)),
  win("the-long-way-down", "The Long Way Down", "Win a Journey at depth 10.", 50, atLeast("depth", 10)),
  deed("sure-footed", "Sure Footed", "Win 3 Journeys in a row.", 25, atLeast("lifetime.bestStreak", 3)),
  deed("worn-soles", "Worn Soles", "Win 10 Journeys.", 25, atLeast("lifetime.wins", 10)),
];

// biome-ignore format: a table, with a feat to a line
const BUILDS = [
  devoted("every-lock", "Every Lock", "locksmith", "Locksmith"),
  devoted("demolition", "Demolition", "wrecker", "Wrecker"),
  devoted("the-whole-flock", "The Whole Flock", "shepherd", "Shepherd"),
  devoted("long-distance", "Long Distance", "runner", "Runner"),
  devoted("rag-and-bone", "Rag And Bone", "scavenger", "Scavenger"),
  win("odd-jobs", "Odd Jobs", "Win a Journey with cards or Keepsakes of all 5 builds.", 15, atLeast("buildsMixed", 5)),
  win("nobody-special", "Nobody Special", "Win a Journey that began with The Bystander.", 10, is("deck", "bystander")),
  deed("six-lives", "Six Lives", "Win Journeys with all 6 starter decks.", 40, atLeast("lifetime.decksWon", 6)),
];

// biome-ignore format: a table, with a feat to a line
const HARD_WAYS = [
  win("travelling-light", "Travelling Light", "Win a Journey with a Pack of 8 cards.", 15, atMost("packSize", 8)),
  win("kitchen-sink", "Kitchen Sink", "Win a Journey with a Pack of 16 cards.", 15, atLeast("packSize", 16)),
  win("not-mine-to-take", "Not Mine To Take", "Win a Journey without taking a card from a Bag.", 40, atMost("bagCardsTaken", 0)),
  win("stand-your-ground", "Stand Your Ground", "Win a Journey without discarding a hazard.", 45, atMost("hazardsDiscarded", 0)),
  win("three-times-asked", "Three Times Asked", "Win a Journey after clearing The Walker in all 3 worlds.", 25, atLeast("walkersCleared", 3)),
  win("never-look-back", "Never Look Back", "Win a Journey without clearing The Walker before the Wake.", 15, atMost("walkersCleared", 0)),
  win("paper-thin", "Paper Thin", "Win a Journey with 5 max HP or less.", 40, atMost("maxHp", 5)),
  win("well-fed", "Well Fed", "Win a Journey with 14 max HP or more.", 15, atLeast("maxHp", 14)),
  win("empty-pockets", "Empty Pockets", "Win a Journey without a Keepsake or Memory at the end.", 45, atMost("keepsakesHeld", 0)),
  win("mantelpiece", "Mantelpiece", "Win a Journey with 8 Keepsakes and Memories.", 20, atLeast("keepsakesHeld", 8)),
  win("as-found", "As Found", "Win a Journey without an upgraded card in your Pack.", 15, atMost("upgradedCards", 0)),
  win("well-kept", "Well Kept", "Win a Journey with 6 upgraded cards.", 20, atLeast("upgradedCards", 6)),
  win("collector", "Collector", "Win a Journey with 4 rare cards.", 20, atLeast("rareCards", 4)),
  win("a-different-person", "A Different Person", "Win a Journey with at most 1 of the plain starter cards left.", 25, atMost("starterCards", 1)),
  win("choosy", "Choosy", "Win a Journey after passing on 5 offers.", 15, atLeast("offersPassed", 5)),
  win("asking-for-it", "Asking For It", "Win a Journey under 4 Omens or more.", 20, atLeast("omensMet", 4)),
  win("no-time-to-lose", "No Time To Lose", "Win a Journey in 36 turns or fewer.", 25, atMost("turns", 36)),
  win("short-goodbye", "Short Goodbye", "Win a Journey with 3 turns or fewer in the Wake.", 25, atMost("wakeTurns", 3)),
  win("dry-feet", "Dry Feet", "Win a Journey without losing HP in the Wake.", 25, atMost("wakeHpLost", 0)),
  win("last-breath", "Last Breath", "Win a Journey with 1 HP left.", 20, atMost("hp", 1)),
];

// biome-ignore format: a table, with a feat to a line
const MOMENTS = [
  deed("heavy-hand", "Heavy Hand", "Deal 15 Progress in one hit.", 10, atLeast("biggestHit", 15)),
  deed("brought-the-house-down", "Brought The House Down", "Deal 30 Progress in one hit.", 25, atLeast("biggestHit", 30)),
  deed("click-click-click", "Click Click Click", "Clear 4 hazards exactly in one turn.", 15, atLeast("mostExactClearsInATurn", 4)),
  deed("good-company", "Good Company", "End a turn with 4 hazards in hand, and go on to win.", 15, WON, atLeast("mostHazardsHeld", 4)),
  deed("gone-in-a-moment", "Gone In A Moment", "Discard 3 hazards in one turn.", 15, atLeast("mostDiscardsInATurn", 3)),
  deed("nothing-wasted", "Nothing Wasted", "Destroy 30 of your cards in one Journey.", 15, atLeast("cardsDestroyed", 30)),
  deed("full-tank", "Full Tank", "Hold 25 Energy.", 10, atLeast("mostEnergy", 25)),
  deed("perpetual-motion", "Perpetual Motion", "Play 18 cards in one turn.", 20, atLeast("mostPlaysInATurn", 18)),
];

// biome-ignore format: a table, with a feat to a line
const SIGHTS = [
  deed("unmasked", "Unmasked", "Beat The Walker in the Masks of 6 worlds.", 25, atLeast("lifetime.worldsUnmasked", 6)),
  deed("not-superstitious", "Not Superstitious", "Win a world under each of 12 Omens.", 25, atLeast("lifetime.omensBeaten", 12)),
  deed("seen-it-all-before", "Seen It All Before", "See 120 of the Journey's things.", 20, atLeast("lifetime.thingsSeen", 120)),
  deed("nothing-left-to-find", "Nothing Left To Find", "Unlock all 7 sets of cards and Keepsakes.", 20, atLeast("lifetime.setsOpen", 7)),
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
