// The words of the forms, and the little grammar that they need.
import { LABELS, NEW_NAMES, NOUNS, type Words } from "./labels.ts";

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

/** The fixed words that read the same in any field. */
// biome-ignore format: several to a line, in alphabetical order.
const COMMON: Words = {
  aborted: "aborted", all: "all", "any keepsakes": "any keepsakes", bell: "bell", bolt: "bolt", brace: "brace",
  cards: "cards", coin: "coin", common: "common", conceal: "conceal", copy: "copy", cost: "cost", counter: "counter",
  destroy: "destroy", discard: "discard", door: "door", draw: "draw", drop: "drop", endTurn: "end turn",
  energy: "energy", energyCost: "energy cost", exile: "exile", eye: "eye", freeze: "freeze", frozen: "frozen",
  FrozenInHand: "frozen in hand", gain: "gain", Gain: "gain", gear: "gear", hand: "hand", handSize: "hand size",
  hazard: "hazard", hazardDraw: "hazard draw", heat: "heat", hooks: "hooks", hp: "hp", intent: "intent", is: "is",
  it: "it", keepsake: "keepsake", keepsakes: "keepsakes", keptProgress: "kept progress",
  KeywordInHand: "keyword in hand", leaf: "leaf", light: "light", lost: "lost", mark: "mark", MaxHp: "max hp",
  memoryFragments: "memory fragments", moon: "moon", null: "none", Offer: "offer", Omens: "omens", overrun: "overrun",
  pawn: "pawn", playing: "playing", progress: "progress", rare: "rare", "rare keepsakes": "rare keepsakes",
  remove: "remove", return: "return", Rework: "rework", rules: "rules", sawtooth: "sawtooth", sine: "sine",
  skull: "skull", snatch: "snatch", spore: "spore", square: "square", star: "star", thaw: "thaw", timer: "timer",
  transform: "transform", triangle: "triangle", uncommon: "uncommon", upgrade: "upgrade", wave: "wave", won: "won",
};

/** A key `field.word` is for that word in that field. */
export const WORDS: Words = {
  ...COMMON,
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

export function lookUp(words: Words, owner: string | undefined, key: string): string | undefined {
  const found = [`${owner}.${key}`, key].find((each) => Object.hasOwn(words, each));
  return found === undefined ? undefined : words[found];
}

/** A key that is no field, such as a slip or a card's name, is shown as it was written. */
export function labelOf(key: string, part?: string): string {
  return lookUp(LABELS, part, key) ?? key;
}

export function leadOf(key: string, part?: string): string {
  return lookUp(LEADS, part, key) ?? inSentence(labelOf(key, part));
}

export function tailOf(key: string, part?: string): string | undefined {
  return lookUp(TAILS, part, key);
}

/** What a kind of count is called where it stands alone, as in a menu. */
export function countTitle(kind: string): string {
  return lookUp(LABELS, "count", kind) ?? alone(wordOf("kind", kind));
}

/** One of a field's fixed words. A number or a name is shown as it is. */
export function wordOf(key: string, word: unknown): string {
  const written = String(word ?? null);
  return lookUp(WORDS, key, written) ?? written;
}

export function nounOf(key: string): string {
  return lookUp(NOUNS, undefined, key) ?? key;
}

export function newNameIn(key: string): string {
  return lookUp(NEW_NAMES, undefined, key) ?? key;
}

/** A label as it reads within a sentence. */
export function inSentence(label: string): string {
  return label.toLowerCase();
}

/** Words from within a sentence, as a label. */
export function alone(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

export function listed(words: readonly string[]): string {
  return new Intl.ListFormat("en-GB").format(words);
}

/** What a typed word is searched for by, so that "cards" finds "card". */
export function stemOf(word: string): string {
  return word.replace(/(?<=...)s$/, "");
}
