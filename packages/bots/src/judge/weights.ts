/** What things are worth to a bot, in points. A point is about 1 HP at full health. */
export const WEIGHTS = {
  hp: 0.73,
  /** Times the logarithm of HP, so that the last points are the dearest. */
  lowHp: 5,
  /** The first unit of each resource. Later ones are worth less, down to nothing at about `…Plenty`. */
  energy: 1.2,
  energyPlenty: 6,
  heat: 0.31,
  heatPlenty: 4,
  light: 0.6,
  brace: 0.82,
  snatch: 2.2,
  /** For each turn that a card stays locked. */
  frozen: 0.62,
  /** Times the square of the places in hand that hazards and locked cards take, past the usual two. */
  crowding: 0.37,

  /** A hazard still to be met costs the progress that clears it, or the turn's discard, and what its hook does. */
  progress: 0.56,
  discard: 1.9,
  reward: 0.53,
  burden: 0.65,
  /** A hazard that is kept in hand: a flat cost, and shares of its burden and of its end-of-turn hook. */
  held: 0.53,
  heldBurden: 0.3,
  heldHook: 0.59,

  /** Times the logarithm of what the deck deals in a turn, with the whole run ahead and at its end. */
  deckEarly: 20,
  deckLate: 6.1,
  /** What a card's other effects are worth beside progress, in progress. */
  cardEnergy: 0.35,
  cardHeal: 1.7,
  cardHeat: 0.045,
  cardThaw: 0.59,
  cardBrace: 0.39,
  cardRemoval: 1.3,
  cardThinning: 0.15,
  /** The share of its effect that a card is worth if it can be played only once. */
  cardExhaust: 0.71,
  /** The share of a place in hand that a card drawn gives back, and the cards drawn that 1 energy is worth. */
  cardDraw: 0.95,
  drawEnergy: 0.6,
  /** Thinning a deck helps less and less as its bulk nears this: the whole of it is then drawn each turn. */
  smallDeck: 4.6,
  /** Times the square of what the whole deck's progress falls short of `enoughReach`. */
  shortReach: 0.17,
  enoughReach: 10,
};
