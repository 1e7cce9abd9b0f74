// The words of the forms. Whatever is not here is called by its own name, with spaces.
import { HOOK_LABELS } from "@walkers-wake/engine";

type Words = Readonly<Record<string, string>>;

/** "energyCost" is "Energy cost". */
export function spaced(name: string): string {
  const words = name.replace(/([a-z\d])([A-Z])/g, "$1 $2").toLowerCase();
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** A key `part.field` is for a field of that part of the language, or of that kind. */
const LABELS: Words = {
  ...HOOK_LABELS,
  ...{ always: "Always, by act", dearer: "Dearer, by stage" },
  ...{
    insetKey: "Picture",
    canExile: "Can be moved",
    discardable: "Can be discarded",
    "world.cost": "Progress to clear",
  },
  ...{ templateId: "Card", boonPools: "Pools", setId: "Pool", bTop: "On top", some: "Varied", worldId: "Id" },
  ...{ license: "Licence", packId: "Id", addToActs: "Hazards", addToPools: "Cards", addToStarterDeck: "Starter deck" },
  ...{ intrusionHue: "Disaster colour", doorGlowTint: "Door glow", colors: "Colours", color: "Colour", statId: "Stat" },
  ...{ backdropKey: "Backdrop", overlayKey: "Overlay", cardfrontKey: "Card front", rules: "World rules" },
  ...{
    template: "Card",
    when: "Condition",
    where: "Which cards",
    else: "Otherwise",
    from: "From",
    cardTemplates: "Cards",
  },
  ...{ "Draw.player": "Cards", "Draw.world": "Hazards", "trigger.on": "Moment", "change.of": "Number" },
  ...{ "filter.self": "This card", "filter.template": "Name", items: "Rewards", hp: "HP" },
  ...{ playerDraw: "Draw pile", playerDiscard: "Discard pile", worldDraw: "World deck", held: "Set aside" },
  ...{ braceCharges: "Brace", pendingSnatches: "Snatches", offeredCount: "Offered", chooseCount: "Kept" },
  ...{ to: "Goes to", card: "Done to", "BecomeCopy.of": "Copy of", against: "Against you", bonus: "Bonus" },
  ...{ "DealProgressScaled.per": "Counting", "DamageScaled.per": "Counting", "DealProgress.base": "Progress" },
  ...{ "DealProgressAll.base": "Progress", "count.Cards": "The number of cards", "count.Mark": "The number of a mark" },
  ...{
    "count.Counter": "The value of a counter",
    "count.Times": "The number of times",
    "count.Stat": "A card’s number",
  },
};

/** What stands before a field in a sentence, where that is not its label. */
const LEADS: Words = {
  ...{ "trigger.on": "When", "trigger.where": "only for", "trigger.effect": "", "trigger.limit": "at most" },
  ...{
    when: "if",
    counter: "namely",
    "trigger.from": "caused by",
    "trigger.early": "resolving early:",
    turn: "",
    world: "",
  },
  ...{ "If.when": "If", "If.then": "", "With.where": "", "With.count": "up to", "With.min": "at least" },
  ...{ "With.by": "judged by", "With.do": "", "Modal.branches": "", "Sequence.steps": "" },
  ...{ "change.where": "for", "change.of": "Change", "change.forbids": "Forbid", "change.max": "to at most" },
  ...{ "filter.is": "", "filter.keyword": "with", "filter.mark": "bearing", "filter.template": "named" },
  ...{ "filter.twin": "paired with", "filter.not": "except", "filter.when": "for which" },
  ...{ self: "", frozen: "", paired: "", givesTools: "", upgradable: "", "Cards.where": "", "Times.where": "only for" },
  ...{ amount: "", atLeast: "is at least", atMost: "is at most", name: "", moment: "", since: "" },
  ...{ per: "divided by", max: "up to", "Mark.of": "on", "Stat.of": "read from" },
  ...{ templateId: "", operator: "", statId: "", value: "", type: "", items: "", count: "×" },
};

/** What stands after one. */
const TAILS: Words = { "trigger.every": "times", turn: "a turn", world: "a world" };

const VALUES: Words = {
  ...{ play: "you play a card", draw: "you draw", hit: "you hit a hazard", clear: "you clear a hazard" },
  ...{ discard: "you discard a hazard", hatch: "a hazard hatches", destroy: "a card is destroyed" },
  ...{ rise: "a counter rises", fall: "a counter falls", worldStart: "the world begins", actStart: "an act opens" },
  ...{ turnStart: "your turn starts", turnEnd: "your turn ends" },
};

const WORDS: Words = {
  ...Object.fromEntries(
    Object.entries(VALUES).flatMap(([moment, words]) => ["on", "moment"].map((key) => [`${key}.${moment}`, words])),
  ),
  ...{ "self.true": "this card", "self.false": "other than this card", twin: "its twin" },
  ...{ "frozen.true": "that are frozen", "frozen.false": "that are not frozen" },
  ...{ "paired.true": "with a twin", "paired.false": "without a twin" },
  ...{ "givesTools.true": "that give tools", "givesTools.false": "that give no tools" },
  ...{ "upgradable.true": "with an upgrade", "upgradable.false": "without an upgrade", true: "yes", false: "no" },
  ...{ "from.card": "a card", "from.sweep": "a sweep", "from.discard": "a discard", "from.hook": "a hook" },
  ...{
    "from.rules": "the rules",
    "forbids.discard": "discarding",
    "forbids.play": "playing",
    "forbids.destroy": "destroying",
  },
  ...{ "of.hand": "the whole hand", "in.destroyed": "the destroyed pile", "in.held": "the cards set aside" },
  ...{
    "to.discard": "the discard pile",
    "to.destroyed": "the destroyed pile",
    "to.end": "the end",
    "to.start": "the start",
  },
  ...{ self: "this card", "is.player": "your cards", "is.hazard": "hazards", gte: "is at least", lte: "is at most" },
  ...{
    "pick.choose": "by choice",
    "pick.random": "at random",
    "pick.oldest": "the oldest",
    "pick.newest": "the newest",
  },
  ...{ "pick.highest": "the highest", "in.draw": "the draw pile", "in.discard": "the discard pile" },
  ...{ "in.played": "the played pile", held: "set aside", "to.top": "the top of its deck", "to.deck": "its deck" },
  ...{ "since.turn": "this turn", "since.world": "this world", "of.cost": "the cost to clear", "of.hit": "each hit" },
  ...{ "of.hpLoss": "each loss of HP", "of.draw": "each draw", "of.discards": "discards a turn", X: "X" },
  ...{ Counter: "the value of", Cards: "the number of", Times: "the number of times", Mark: "the count of" },
  ...{
    Stat: "a card’s",
    That: "that number",
    "kind.player": "Card",
    "kind.world": "Hazard",
    "kind.keepsake": "Keepsake",
  },
};

function lookUp(words: Words, owner: string | undefined, key: string): string | undefined {
  const found = [`${owner}.${key}`, key].find((each) => Object.hasOwn(words, each));
  return found === undefined ? undefined : words[found];
}

export function labelOf(key: string, part?: string): string {
  return lookUp(LABELS, part, key) ?? spaced(key);
}

export function leadOf(key: string, part?: string): string {
  return lookUp(LEADS, part, key) ?? labelOf(key, part).toLowerCase();
}

export function tailOf(key: string, part?: string): string | undefined {
  return lookUp(TAILS, part, key);
}

/** What a kind of count is called where it stands alone, as in a menu. */
export function countTitle(kind: string): string {
  return lookUp(LABELS, "count", kind) ?? spaced(wordOf("kind", kind));
}

export function listed(words: readonly string[]): string {
  return new Intl.ListFormat("en-GB").format(words);
}

/** One of a field's fixed words. */
export function wordOf(key: string, word: unknown): string {
  return lookUp(WORDS, key, String(word)) ?? spaced(String(word ?? "none")).toLowerCase();
}

/** One entry of a list or a table that has this label. */
export function singular(label: string): string {
  return label
    .toLowerCase()
    .replace(/ies$/, "y")
    .replace(/(ch)es$|s$/, "$1");
}
