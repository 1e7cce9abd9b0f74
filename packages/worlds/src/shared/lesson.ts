import type { Arrangement } from "@walkers-wake/engine";

export interface LessonStep {
  readonly topic: string;
  readonly text: string;
  /** The one move that the step asks for. Without it, the player is free. */
  readonly move?: "endTurn" | { readonly play: string; readonly on: string } | { readonly discard: string };
}

interface Lesson {
  readonly worldId: string;
  readonly start: Arrangement;
  readonly steps: readonly LessonStep[];
}

const [DRIFT, CLOSET, BATTERY, HEADLIGHTS] = [
  "Powder Drift",
  "Maintenance Closet",
  "Dead Battery",
  "Snowblind Headlights",
];

/** The guided first run: the last four turns of a real one, with the decks stacked. */
export const LESSON: Lesson = {
  worldId: "whiteout-parking-garage",
  start: {
    heat: 1,
    hand: [DRIFT, CLOSET, "Explore", "Explore", "Patch Up", "Patch Up"],
    worldDraw: [HEADLIGHTS, BATTERY, "The Walker"],
    playerDraw: [
      ...["Explore", "Explore", "Shove"],
      ...["Explore", "Patch Up", "Explore", "Patch Up", "Explore"],
      ...["Explore", "Shove", "Explore", "Dash"],
    ],
  },
  steps: [
    {
      topic: "Progress",
      text: "Hazards are dealt into your hand. Deal Progress equal to a hazard's cost, the number in its diamond, to clear it. Play Explore on Powder Drift.",
      move: { play: "Explore", on: DRIFT },
    },
    {
      topic: "Progress",
      text: "Cleared, and it paid you Energy. Maintenance Closet is Obstructed, so Explore hits it harder. Play the other Explore.",
      move: { play: "Explore", on: CLOSET },
    },
    {
      topic: "The reset",
      text: "That is halfway, and you have no more Progress to deal. End the turn, and watch the Closet.",
      move: "endTurn",
    },
    {
      topic: "The reset",
      text: "Its Progress is gone: a hazard must be cleared within one turn. This time you hold enough. Play Explore on the Closet.",
      move: { play: "Explore", on: CLOSET },
    },
    {
      topic: "Hazards take slots",
      text: "Your hand holds 6, hazards included, so three hazards left you only three cards. Six would lose the run. Finish the Closet.",
      move: { play: "Explore", on: CLOSET },
    },
    {
      topic: "One discard",
      text: "You cannot clear Snowblind Headlights, and it would hurt you every turn. Discard it, and pay what its Discarded line says.",
      move: { discard: HEADLIGHTS },
    },
    {
      topic: "One discard",
      text: "You get one discard a turn, so Dead Battery has to be cleared. Play Shove. The number in its circle is the Energy that it costs.",
      move: { play: "Shove", on: BATTERY },
    },
    {
      topic: "Ending a turn",
      text: "End turn always says what will happen. Your unplayed cards are discarded, but you keep your Energy and gain 1. End the turn.",
      move: "endTurn",
    },
    {
      topic: "The Walker",
      text: "After three acts comes The Walker. Get past it to reach the Door. It costs too much for this hand, so discard it.",
      move: { discard: "The Walker" },
    },
    {
      topic: "The Door",
      text: "The Door is now face up on the world deck, under this world's worst hazard. End the turn to draw them both.",
      move: "endTurn",
    },
    { topic: "The Door", text: "Clear the Door and you win, whatever else is in your hand. You are on your own now." },
  ],
};
