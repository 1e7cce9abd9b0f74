// What the forms call each field. `labels.test.ts` fails for a field that is missing here.
import { HOOK_LABELS } from "@walkers-wake/engine";

export type Words = Readonly<Record<string, string>>;

/** A key `part.field` is for a field of that part of the language, or of that kind. */
// biome-ignore format: several to a line, in alphabetical order.
export const LABELS: Words = {
  ...HOOK_LABELS,
  act: "Act", acts: "Acts", addToActs: "Hazards", addToPools: "Cards", addToStarterDeck: "Starter deck", after: "After",
  against: "Against you", always: "Always, by act", amount: "Amount", amountPerCard: "Amount per card",
  atLeast: "At least", atMost: "At most", author: "Author", backdropKey: "Backdrop", base: "Base", basedOn: "Based on",
  beside: "Beside", bonus: "Bonus", boonPools: "Pools", borrows: "Borrows", braceCharges: "Brace", branch: "Branch",
  branches: "Branches", bTop: "On top", build: "Build", by: "By", canExile: "Can be moved", canTrade: "Can trade",
  card: "Done to", cardfrontKey: "Card front", cards: "Cards", cardTemplates: "Cards", changes: "Changes",
  choose: "Choose", chooseCount: "Kept", choosing: "Choosing", color: "Colour", colors: "Colours",
  conditions: "Conditions", cost: "Cost", count: "Count", counter: "Counter", counters: "Counters", danger: "Danger",
  dearer: "Dearer, by stage", deckComposition: "Deck composition", decks: "Decks", defeat: "Defeat", depths: "Depths",
  description: "Description", destroyed: "Destroyed", destruction: "Destruction", difficulty: "Difficulty",
  discard: "Discard", discardable: "Can be discarded", discardsLeft: "Discards left", do: "Do",
  doorGlowTint: "Door glow", duration: "Duration", eachTurn: "Each turn", early: "Early", effect: "Effect",
  else: "Otherwise", encounters: "Encounters", energy: "Energy", energyCost: "Energy cost", events: "Events",
  every: "Every", exhaust: "Exhaust", expect: "Expect", extends: "Extends", flavour: "Flavour", forbids: "Forbids",
  formatVersion: "Format version", from: "From", frozen: "Frozen", givesTools: "Gives tools", hand: "Hand",
  heading: "Heading", heat: "Heat", heatCost: "Heat cost", held: "Set aside", help: "Help", how: "How", hp: "HP",
  icon: "Icon", id: "Id", in: "In", insetKey: "Picture", intents: "Intents", intrusionHue: "Disaster colour", is: "Is",
  isRandom: "Is random", items: "Rewards", keepsakes: "Keepsakes", keepsProgress: "Keeps progress", keyword: "Keyword",
  keywords: "Keywords", kind: "Kind", label: "Label", labels: "Labels", license: "Licence", light: "Light",
  limit: "Limit", lostTo: "Lost to", mark: "Mark", marks: "Marks", mask: "Mask", max: "Max", memories: "Memories",
  min: "Min", moment: "Moment", music: "Music", name: "Name", night: "Night", not: "Not", of: "Of", offered: "Offered",
  offeredCount: "Offered", offers: "Offers", omens: "Omens", operator: "Operator", optional: "Optional",
  options: "Options", overlayKey: "Overlay", owns: "Owns", packId: "Id", paired: "Paired", pays: "Pays",
  pendingSnatches: "Snatches", per: "Per", pick: "Pick", pitch: "Pitch", play: "Play", played: "Played",
  player: "Player", playerDiscard: "Discard pile", playerDraw: "Draw pile", plus: "Plus", pool: "Pool", price: "Price",
  progress: "Progress", rarity: "Rarity", refused: "Refused", response: "Response", retain: "Retain",
  retreat: "Retreat", reward: "Reward", root: "Root", rules: "World rules", scale: "Scale", seconds: "Seconds",
  seed: "Seed", setId: "Pool", since: "Since", size: "Size", some: "Varied", start: "Start",
  starterDeck: "Starter deck", startHeat: "Start heat", startLight: "Start light", statId: "Stat", status: "Status",
  stays: "Stays", steps: "Steps", story: "Story", tag: "Tag", tagline: "Tagline", target: "Target", template: "Card",
  templateId: "Card", tempo: "Tempo", threat: "Threat", timer: "Timer", times: "Times", to: "Goes to",
  triggers: "Triggers", turn: "Turn", twin: "Twin", type: "Type", upgradable: "Upgradable", upgrade: "Upgrade",
  value: "Value", verb: "Verb", version: "Version", victory: "Victory", voice: "Voice", weather: "Weather",
  weight: "Weight", when: "Condition", where: "Which cards", world: "World", worldDraw: "World deck", worldId: "Id",

  "BecomeCopy.of": "Copy of", "change.of": "Number", "count.Cards": "The number of cards",
  "count.Counter": "The value of a counter", "count.Mark": "The number of a mark", "count.Stat": "A card’s number",
  "count.That": "That number", "count.Times": "The number of times", "DamageScaled.per": "Counting",
  "DealProgress.base": "Progress", "DealProgressAll.base": "Progress", "DealProgressScaled.per": "Counting",
  "Draw.player": "Cards", "Draw.world": "Hazards", "filter.self": "This card", "filter.template": "Name",
  "If.then": "Then", "trigger.on": "Moment", "world.cost": "Progress to clear",
};

/** One entry of the list or table in a field or a file. A key such as `card` is for a name of that sort. */
// biome-ignore format: several to a line, in alphabetical order.
export const NOUNS: Words = {
  "feats.json": "feat", acts: "act", addToActs: "hazard", addToPools: "card", addToStarterDeck: "card", always: "list",
  basedOn: "source", boonPools: "pool", borrows: "mechanic", branches: "branch", card: "card", cards: "card",
  cardTemplates: "card", changes: "change", choose: "pick", conditions: "condition", counter: "counter",
  counters: "counter", dearer: "stage", decks: "deck", depths: "depth", encounters: "encounter", events: "event",
  from: "hazard", hand: "card", help: "help", intents: "intent", items: "reward", keepsakes: "keepsake",
  keyword: "keyword", keywords: "keyword", labels: "label", mark: "mark", marks: "mark", memories: "memory",
  offers: "offer", options: "option", owns: "mechanic", pool: "pool", scale: "note", starterDeck: "card", steps: "step",
  triggers: "trigger", when: "condition",
};

/** What an entry of a table is called until it is renamed. */
// biome-ignore format: several to a line, in alphabetical order.
export const NEW_NAMES: Words = {
  boonPools: "New Pool", cardTemplates: "New Card", counters: "New Counter", decks: "New Deck",
  encounters: "New Encounter", marks: "New Mark", memories: "New Memory",
};
