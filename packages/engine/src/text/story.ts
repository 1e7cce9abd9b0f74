import type { Choice } from "../model/state.ts";
import type { World } from "../model/world.ts";
import { tally } from "../view/figures.ts";
import { outlooksOf } from "../view/outlooks.ts";
import type { SeenCard, SeenEvent } from "../view/seen.ts";
import { formatLine, joinLines, type Line, line } from "./line.ts";
import { culprit, narrate } from "./narrate.ts";
import { outlookPhrases } from "./preview-text.ts";
import { branchText } from "./prompts.ts";

function answerText(world: World, asked: Choice<SeenCard> | null, [branch = 0]: readonly number[]): string | null {
  if (asked?.effect.kind !== "Modal") return null;
  const label = asked.effect.labels?.[branch];
  return label ? `Chose “${label}”.` : `Chose “${formatLine(branchText(world, asked, branch))}”`;
}

/** `narrate` for each event of a log, with what only the others can tell: the branch chosen, and whose hook was unseen. */
export function narrateLog(world: World, log: readonly SeenEvent[]): (string | null)[] {
  let asked: Choice<SeenCard> | null = null;
  let unseen: number | null = null;
  return log.map((event) => {
    if (event.type === "ChoiceRequested") asked = event.choice;
    if (event.type === "ChoiceMade") return answerText(world, asked, event.picks);
    const [sentence, { cause }, before] = [narrate(world, event), event, unseen];
    if (sentence === null) return null;
    unseen = cause.kind === "hook" && cause.card.templateId === null ? cause.card.id : null;
    return unseen !== null && unseen !== before ? `A concealed hazard acts. ${sentence}` : sentence;
  });
}

/** What each trigger did in some events: "Spare Tank: +1 Air". One that came to nothing is left out. */
export function triggersText(world: World, events: readonly SeenEvent[]): Line[] {
  const caused = events.filter(({ cause }) => cause.kind === "trigger" || cause.kind === "world");
  return [...new Set(caused.map(({ cause }) => culprit(cause)))].flatMap((name) => {
    const own = caused.filter(({ cause }) => culprit(cause) === name);
    const phrases = outlookPhrases(outlooksOf(world, [tally(world, own, false)]));
    return phrases.length > 0 ? [line`${name}: ${joinLines(phrases, ", ")}`] : [];
  });
}
