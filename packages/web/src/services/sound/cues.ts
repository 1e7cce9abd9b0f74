import { DOOR, type EventType, type SeenEvent, THE_WALKER } from "@walkers-wake/engine";

export const SAMPLE_RATE = 44_100;

export const WAVES = ["sine", "triangle", "saw", "tan", "noise"] as const;

/** A short synthesized sound. Pitches are in hertz and times in seconds. */
export interface Cue {
  readonly wave: (typeof WAVES)[number];
  readonly pitch: number;
  readonly length: number;
  readonly volume?: number;
  readonly attack?: number;
  /** The pitch moves by 500 Hz a second for each unit. */
  readonly slide?: number;
  /** After `jumpAt`, the pitch steps by `jump`: once or, with `repeats`, again and again. */
  readonly jump?: number;
  readonly jumpAt?: number;
  readonly repeats?: number;
  readonly grit?: number;
  readonly echo?: number;
  /** A high-pass above 0, and a low-pass below. */
  readonly filter?: number;
}

/** An event that is not here, or is null, makes no sound. */
export const CUES: Readonly<Partial<Record<EventType, Cue | null>>> = {
  TurnStarted: { wave: "sine", pitch: 392, length: 0.25, volume: 0.4, jump: 131, jumpAt: 0.07 },
  TurnEnded: { wave: "triangle", pitch: 196, length: 0.22, volume: 0.6, slide: -0.5 },
  ActStarted: { wave: "triangle", pitch: 98, length: 1.5, attack: 0.05, jump: 49, jumpAt: 0.35, echo: 0.22 },

  CardPlayed: { wave: "noise", pitch: 260, length: 0.08, volume: 0.7, filter: -1500 },
  CardsDrawn: { wave: "noise", pitch: 500, length: 0.09, volume: 0.35, attack: 0.03, filter: 1400 },
  DeckReshuffled: { wave: "noise", pitch: 420, length: 0.4, volume: 0.35, repeats: 0.05, filter: 900 },
  CardsDiscarded: { wave: "noise", pitch: 180, length: 0.14, volume: 0.35, attack: 0.04, filter: -900 },
  CardGained: { wave: "sine", pitch: 659, length: 0.35, volume: 0.5, jump: 329, jumpAt: 0.08 },
  CardMoved: { wave: "noise", pitch: 380, length: 0.16, volume: 0.4, attack: 0.05, slide: 2, filter: 1100 },
  CardsDestroyed: { wave: "noise", pitch: 120, length: 0.3, volume: 0.7, repeats: 0.03, filter: -2200 },

  HazardsDrawn: { wave: "triangle", pitch: 110, length: 0.24, slide: -0.3, grit: 0.3 },
  HazardAdded: { wave: "saw", pitch: 82, length: 0.35, volume: 0.6, slide: 0.2, filter: -500 },
  HazardLaid: { wave: "sine", pitch: 165, length: 0.16, volume: 0.8, slide: 3 },
  HazardsReturned: { wave: "sine", pitch: 240, length: 0.25, volume: 0.5, slide: 2, grit: 0.6 },
  HazardsExiled: { wave: "sine", pitch: 880, length: 0.45, volume: 0.4, slide: -3, echo: 0.09 },
  HazardDiscarded: { wave: "triangle", pitch: 260, length: 0.24, slide: -1.6, grit: 0.8 },
  HazardCleared: { wave: "triangle", pitch: 523, length: 0.45, volume: 0.7, jump: 261, jumpAt: 0.07, echo: 0.08 },
  HazardVanished: { wave: "sine", pitch: 620, length: 0.3, volume: 0.35, attack: 0.08, slide: 2.5 },
  HazardsRevealed: { wave: "sine", pitch: 784, length: 0.55, volume: 0.4, attack: 0.12, slide: 0.4 },
  HazardsConcealed: { wave: "sine", pitch: 233, length: 0.55, volume: 0.5, attack: 0.12, slide: -0.3 },
  HazardsSwept: { wave: "noise", pitch: 340, length: 0.3, volume: 0.5, attack: 0.14, filter: -1900 },
  HookFired: { wave: "saw", pitch: 139, length: 0.12, volume: 0.45, filter: -700 },
  ProgressDealt: { wave: "triangle", pitch: 330, length: 0.1, slide: -4, grit: 1.2 },
  IntentChanged: { wave: "saw", pitch: 185, length: 0.14, volume: 0.25, jump: 35, jumpAt: 0.06, filter: -900 },
  ProgressReset: { wave: "triangle", pitch: 349, length: 0.3, volume: 0.4, jump: -87, jumpAt: 0.1 },

  CardsFrozen: { wave: "tan", pitch: 1760, length: 0.5, volume: 0.22, slide: 1, repeats: 0.04, grit: 0.4 },
  FrostTicked: { wave: "sine", pitch: 2093, length: 0.05, volume: 0.2 },
  CardsThawed: { wave: "noise", pitch: 900, length: 0.18, volume: 0.45, repeats: 0.06, filter: 2400 },

  TimersTicked: { wave: "triangle", pitch: 988, length: 0.14, volume: 0.3, jump: -248, jumpAt: 0.07 },
  TimersShifted: { wave: "triangle", pitch: 740, length: 0.3, volume: 0.35, repeats: 0.05, slide: 3 },
  HazardHatched: { wave: "tan", pitch: 620, length: 0.26, volume: 0.4, jump: 950, jumpAt: 0.1, grit: 2.5 },

  HpChanged: { wave: "saw", pitch: 120, length: 0.28, slide: -0.6, grit: 1.5, filter: -600 },
  EnergyChanged: { wave: "sine", pitch: 587, length: 0.12, volume: 0.3, slide: 2 },
  HeatChanged: { wave: "triangle", pitch: 175, length: 0.3, volume: 0.5, attack: 0.06, slide: 0.6, grit: 2 },
  LightChanged: { wave: "sine", pitch: 1047, length: 0.3, volume: 0.25, attack: 0.03 },
  BraceChanged: { wave: "tan", pitch: 147, length: 0.16, volume: 0.4, echo: 0.03, filter: -1300 },
  CounterChanged: { wave: "triangle", pitch: 466, length: 0.14, volume: 0.35, slide: 1.5 },
  SnatchesQueued: { wave: "saw", pitch: 311, length: 0.25, volume: 0.35, repeats: 0.08, slide: -2, filter: -1100 },
  SnatchesLanded: { wave: "noise", pitch: 55, length: 0.55, repeats: 0.07, filter: -220 },

  MarkChanged: { wave: "triangle", pitch: 220, length: 0.09, volume: 0.6, slide: -2, grit: 1, filter: -1600 },
  CardsPaired: { wave: "sine", pitch: 1175, length: 0.22, volume: 0.2, echo: 0.11 },
  CardReseated: { wave: "triangle", pitch: 392, length: 0.16, volume: 0.35, slide: 3 },
  CardBecame: { wave: "sine", pitch: 294, length: 0.4, volume: 0.45, slide: 2.5, repeats: 0.1, echo: 0.06 },
  KeepsakeGained: { wave: "sine", pitch: 784, length: 0.7, volume: 0.5, jump: 391, jumpAt: 0.12, echo: 0.14 },
  KeepsakeLost: { wave: "sine", pitch: 1175, length: 0.45, volume: 0.4, jump: -588, jumpAt: 0.1, grit: 0.5 },
  CardReplayed: { wave: "triangle", pitch: 392, length: 0.22, volume: 0.3, echo: 0.09 },
  TriggerFired: { wave: "sine", pitch: 1319, length: 0.2, volume: 0.28, echo: 0.05 },
  MomentNoted: null,

  ChoiceRequested: { wave: "sine", pitch: 698, length: 0.07, volume: 0.25 },
  ChoiceMade: { wave: "sine", pitch: 932, length: 0.04, volume: 0.2 },

  RunWon: { wave: "triangle", pitch: 262, length: 1.6, jump: 131, jumpAt: 0.15, repeats: 0.16, echo: 0.2 },
  RunLost: { wave: "saw", pitch: 110, length: 1.8, volume: 0.8, slide: -0.07, echo: 0.25, filter: -380 },
  RunAborted: { wave: "saw", pitch: 165, length: 0.6, volume: 0.5, repeats: 0.15, filter: -800 },
};

const HEAL: Cue = { wave: "sine", pitch: 440, length: 0.4, volume: 0.5, attack: 0.05, jump: 110, jumpAt: 0.12 };
const BURN: Cue = { wave: "noise", pitch: 90, length: 0.7, attack: 0.1, repeats: 0.023, filter: -1000 };
const COUNTER_FALLS: Cue = { wave: "triangle", pitch: 415, length: 0.14, volume: 0.35, slide: -1.5 };
const UPGRADE: Cue = {
  wave: "triangle",
  pitch: 440,
  length: 0.45,
  volume: 0.5,
  jump: 110,
  jumpAt: 0.07,
  repeats: 0.08,
};
const WALKER: Cue = { wave: "saw", pitch: 46, length: 2.2, attack: 0.3, repeats: 0.55, echo: 0.3, filter: -240 };
const DOOR_OPENS: Cue = { wave: "sine", pitch: 330, length: 1.6, attack: 0.4, jump: 165, jumpAt: 0.5, echo: 0.25 };

export function cueOf(event: SeenEvent): Cue | null {
  if (event.type === "CounterChanged" && event.delta < 0) return COUNTER_FALLS;
  if (event.type === "CardBecame" && event.isUpgrade) return UPGRADE;
  if (event.type === "HpChanged" && event.delta > 0) return HEAL;
  if (event.type === "CardsDestroyed" && event.by === "burn") return BURN;
  if (event.type === "HazardsDrawn") {
    const drawn = event.cards.map(({ templateId }) => templateId);
    if (drawn.includes(THE_WALKER)) return WALKER;
    if (drawn.includes(DOOR)) return DOOR_OPENS;
  }
  return CUES[event.type] ?? null;
}
