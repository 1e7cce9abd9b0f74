import { advanceJourney, listPicks, WAKE_STAGE } from "../src/index.ts";
import { atlas, reach } from "./play.ts";

export const DOOM = "Doom";

const doom = {
  kind: "keepsake",
  keywords: [],
  triggers: ["play", "turnEnd"].map((on) => ({ on, effect: { kind: "Damage", amount: 99 } })),
};

const takesNoKeepsake = (scene) => !/"pawn"|"canTrade"/.test(JSON.stringify(atlas.scenes[scene]));

/** A Journey in which the Wake is a formality, but for whoever carries Doom or comes to it under that Omen. */
export const doomedAtlas = {
  ...atlas,
  templates: { ...atlas.templates, [DOOM]: { ...atlas.templates[atlas.omens[0]], ...doom, changes: [] } },
  omens: [...atlas.omens, DOOM],
  stops: atlas.stops.filter(takesNoKeepsake),
  encounters: atlas.encounters.filter(takesNoKeepsake),
  rules: { ...atlas.rules, wake: { ...atlas.rules.wake, phases: atlas.rules.wake.phases.map(() => 2) } },
};

function lastly(kind, ask) {
  const isLast = ({ question, route }) => question?.kind === kind && route.length === WAKE_STAGE - 1;
  const state = reach((each) => isLast(each) && (kind === "door" || each.question.from === "memory"), {}, doomedAtlas);
  return { ...state, maxHp: 30, question: ask(state.question) };
}

/** Positions shortly before the Wake, whose first option is Doom. */
export const DOOMED = {
  draft: () => lastly("offer", (offer) => ({ ...offer, options: offer.options.with(0, DOOM) })),
  route: () =>
    lastly("door", (doors) => ({
      ...doors,
      options: doors.options.map((door, place) => ({ ...door, stop: null, omens: place === 0 ? [DOOM] : [] })),
    })),
};

/** Takes the first option of each question, and ends each turn, until the Journey is over. */
export function blunder(from) {
  const strides = [];
  for (let before = from; before.status === "playing"; before = strides.at(-1).after) {
    const action = before.question ? listPicks(doomedAtlas, before)[0] : { type: "EndTurn" };
    strides.push({ before, action, after: advanceJourney(doomedAtlas, before, action).state });
  }
  return strides;
}
