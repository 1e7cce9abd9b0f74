import type { EffectKind } from "@walkers-wake/engine";

/** What it is called, what its rules text leaves unsaid, and other words that someone might search for it by. */
type Entry = readonly [title: string, help?: string, also?: string];

const [GIFT, HARM, HIT] = ["give reward get add loot prize", "damage hurt health life penalty", "damage attack hit"];
const BONUS = "give reward bonus";

/** An effect that is not here goes by its own name. */
// biome-ignore format: one line an effect.
const ENTRIES: Partial<Record<string, Entry>> = {
  DealProgress: ["Hit one hazard", "The player picks it. It can do more against a keyword.", HIT],
  DealProgressScaled: ["Hit harder for some cards", "It counts frozen cards, or those in hand with a keyword.", HIT],
  DealProgressAll: ["Hit every hazard", "Those in hand, oldest first.", `${HIT} sweep area all`],
  Draw: ["Draw cards", "It can draw hazards too.", BONUS],
  DiscardThenDraw: ["Discard to draw", "With nothing to discard, it draws nothing.", "cycle swap"],
  DestroyCardInHand: ["Destroy your own cards", "They leave the run.", "remove trash thin"],
  ReturnWorldCards: ["Send hazards back", "They are shuffled into the world deck.", "bounce"],
  ExileTopWorldCards: ["Remove coming hazards", "They are never dealt.", "skip mill"],
  GainCard: ["Give a card", "It goes to the discard pile.", GIFT],
  AddPlayerCardToTop: ["Give a card to draw next", "It lies face up on the draw pile.", GIFT],
  AddWorldCardToDeck: ["Add a hazard to the world deck", "Shuffled in, or laid on top.", "spawn summon"],
  AddWorldCardToHand: ["Add a hazard to the hand", "It comes at once.", "spawn summon"],
  AddThreatToWorldDeck: ["Bring the threat", "The hazard that is named under Decks is drawn next.", "boss spawn summon"],
  OfferBoon: ["Offer a choice of cards", "They are picked at random from a pool.", `${GIFT} draft choose boon`],
  Damage: ["Hurt the player", "", HARM],
  DamageScaled: ["Hurt more for some cards", "It counts frozen cards, or those in hand with a keyword.", HARM],
  Heal: ["Heal the player", "", `${BONUS} health life restore`],
  GainEnergy: ["Give energy", "", `${BONUS} mana`],
  LoseEnergy: ["Take energy", "", "mana drain penalty"],
  GainHeat: ["Give Heat", "Heat pays for thawing.", BONUS],
  GainLight: ["Give Light", "Light shows concealed hazards.", `${BONUS} reveal`],
  Brace: ["Guard against snatches", "Each charge stops one.", `${BONUS} block shield defend`],
  ForceDestroy: ["Snatch cards", "Each snatch destroys a random card of the next hand.", "steal penalty"],
  FreezeCards: ["Freeze cards", "Random cards in hand cannot be played for a while.", "lock stun"],
  ThawCards: ["Thaw cards", "As many as the player’s Heat pays for.", "unfreeze unlock"],
  BurnForHeat: ["Burn cards for Heat", "They leave the run."],
  ShiftTimer: ["Delay or hasten one timer", "A number below 0 hastens it.", "countdown"],
  ShiftAllTimers: ["Delay or hasten every timer", "A number below 0 hastens them.", "countdown"],
  DestroySelf: ["Vanish", "The card leaves the run, and does nothing more.", "remove destroy"],
  SurviveWorld: ["Win at once", "", "victory"],
  Sequence: ["Several steps, in order", "", "then and"],
  Modal: ["Choose one of these", "The player picks.", "either option"],
  None: ["Nothing"],
  If: ["If something holds, do this", "It can do something else otherwise.", "condition when"],
  With: ["Pick cards, and do something to each", "By choice, at random, or all of them.", "target every select"],
  Hit: ["Hit a particular hazard", "This one, or one that was picked.", HIT],
  AddMark: ["Put a mark on a card", "A number below 0 takes marks off.", "give status buff debuff poison"],
  Move: ["Move a card to another pile", "To the hand, a deck or the discard pile, or out of the run.", "discard return"],
  Become: ["Turn a card into another", "It loses its Progress and marks.", "transform"],
  Upgrade: ["Upgrade a card", "One that has no upgrade stays as it is.", `${BONUS} improve`],
  Replay: ["Play a card again", "It costs nothing.", "repeat echo"],
  Change: ["Raise or lower a counter", "A number below 0 lowers it.", `${BONUS} resource spend lose add`],
  Create: ["Make new cards", "A named one, or a random one from a pool, in any pile.", `${GIFT} spawn summon`],
  GainKeepsake: ["Give a keepsake", "It works for the rest of the run.", `${GIFT} relic power`],
  Copy: ["Copy a card", "The copy has no Progress or marks.", "duplicate clone"],
  BecomeCopy: ["Turn a card into a copy", "Of this card, of a picked one, or of its twin.", "transform mirror"],
  Pair: ["Pair cards up", "Each becomes the other’s twin.", "link"],
  Reseat: ["Move a card along its row", "It keeps its Progress, marks and timer.", "reorder"],
} satisfies Partial<Record<EffectKind, Entry>>;

export function effectWords(kind: string): { title: string; help: string; also: string } {
  const [title, help = "", also = ""] = (Object.hasOwn(ENTRIES, kind) && ENTRIES[kind]) || [kind];
  return { title, help, also };
}
