/** What things are worth to a bot, in points. A point is about 1 HP at full health. */
export const WEIGHTS = {
  hp: 0.5,
  /** Times the logarithm of HP, so that the last points are the dearest. */
  lowHp: 5,
  /** The first unit of each resource. Later ones are worth less, down to nothing at about `…Plenty`. */
  energy: 1.4,
  energyPlenty: 7.3,
  heat: 0.28,
  heatPlenty: 4,
  light: 0.6,
  /** Where hazards hide: the first unit of Light in store, and the first that the deck gives on each pass. */
  storedLight: 2,
  lampLight: 2,
  /** Light fades by 1 a turn, and a pass through the deck takes about this many. */
  lampPlenty: 3,
  brace: 1,
  maxHp: 0.3,
  snatch: 3.3,
  /** For each turn that a card stays locked. */
  frozen: 0.49,
  /** Times the square of the places in hand that hazards and locked cards take, past the usual two. */
  crowding: 0.43,

  /** A hazard still to be met costs the progress that clears it, or the turn's discard, and what its hook does. */
  progress: 0.61,
  discard: 2,
  reward: 0.64,
  burden: 0.3,
  /** A hazard that is kept in hand: a flat cost, and shares of its burden and of its end-of-turn hook. */
  held: 0.29,
  heldBurden: 0.28,
  heldHook: 0.72,
  /** The share of its hatch that a timer of 1 counts for, and what is left of that for each turn more. */
  hatch: 0.4,
  hatchDiscount: 0.7,
  /** For each turn that a hazard is left in hand to hatch. */
  hatchWait: 0.4,
  /** The share of a kept hazard's cost that is paid off when all its progress is there. */
  keptProgress: 0.9,
  /** The burden of an ordinary hazard, and the power of an ordinary card. */
  usualBurden: 2,
  usualPower: 1.5,
  /** For a card or a hook that wins or loses the run. */
  ending: 10,

  /** In a Journey, for each stage that is still to come: a draft from a Bag, and The Walker's Keepsake. */
  bag: 2.5,
  walkerPrize: 5,
  /** The share of its prize that a Bag is worth while it is kept, and The Walker when all its progress is there. */
  prizeInReach: 0.5,
  /** For each turn left, a keepsake that a Journey's card makes; and once, one that will destroy itself. */
  madeKeepsake: 0.5,
  fleetingKeepsake: 1,
  /** The bulk that a world's own cards add to a Pack. */
  worldBulk: 5,
  /** For each world, any card of a Pack up to `sparePlenty`: a thin one cannot bear snatches or frost. */
  spareCard: 3,
  sparePlenty: 12,

  /** Times the logarithm of what the deck deals in a turn, with the whole run ahead and at its end. */
  deckEarly: 28,
  deckLate: 13,
  /** What a card's other results are worth beside progress, in progress. */
  cardThaw: 0.47,
  cardRemoval: 1,
  cardReturn: 0.75,
  cardExile: 0.5,
  cardThinning: 0.11,
  cardLaid: 2.5,
  /** The places in hand that a hazard takes up when a card puts it there. */
  laidBulk: 1.3,
  /** For each turn taken off a timer, or put on it. */
  cardHasten: 1.55,
  cardDelay: 0.3,
  /** For each point of a keepsake. It is low, or a bot would rather own the card that gives one than play it. */
  cardKeepsake: 0.25,
  /** More than these, from one hit or one card, is seldom of use. */
  mostProgress: 12,
  mostDraws: 4,
  mostPower: 15,
  /** The share of its effect that a card is worth if it can be played only once. */
  cardExhaust: 0.66,
  /** The share of a place in hand that a card drawn gives back, and the cards drawn that 1 energy is worth. */
  cardDraw: 0.95,
  drawEnergy: 0.46,
  /** Thinning a deck helps less and less as its bulk nears this: the whole of it is then drawn each turn. */
  smallDeck: 4.6,
  /** Times the square of what the whole deck's progress falls short of `enoughReach`. */
  shortReach: 0.24,
  enoughReach: 9.4,
} as const;

interface ResourcePrice {
  /** In progress, for a card that gives it on each play. */
  readonly inCard: number;
  /** In points, once. */
  readonly gained: number;
  readonly lost: number;
  /** Whether it is saved up only to be spent. */
  readonly isCurrency?: true;
}

function price(inCard: number, gained: number, lost = gained): ResourcePrice {
  return { inCard, gained, lost };
}

/** One unit of each of the game's own resources, at a middling level. A world's own are valued by self-play. */
export const RESOURCE_PRICES: ReadonlyMap<string, ResourcePrice> = new Map([
  ["hp", price(2.2, WEIGHTS.hp, WEIGHTS.hp + WEIGHTS.lowHp / 7)],
  ["energy", { ...price(0.26, WEIGHTS.energy / 2), isCurrency: true }],
  ["heat", { ...price(0.038, WEIGHTS.heat / 2), isCurrency: true }],
  ["light", price(WEIGHTS.light, WEIGHTS.light)],
  ["brace", price(0.26, WEIGHTS.brace)],
  ["snatches", price(-WEIGHTS.snatch, -WEIGHTS.snatch)],
  ["maxHp", price(WEIGHTS.maxHp, WEIGHTS.maxHp)],
  ["discardsLeft", price(WEIGHTS.discard, WEIGHTS.discard / 2)],
]);
