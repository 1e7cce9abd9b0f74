// The table's words for a move. They are given the engine's phrases, and know nothing of how a move is found.
import { type Hit, hitClause, joinLines, type Line, line, nameOf, type SeenCard, term } from "@walkers-wake/engine";

export const UNFORESEEN: Line = line`what follows depends on what you cannot see`;
export const MAKES_FATAL: Line = line`makes End turn ${term("hazard", "fatal")}`;

export function hurtsMoreText(hp: number, isExact: boolean): Line {
  const loss = term("hp", `${hp} HP`);
  return isExact ? line`End turn costs ${loss} more` : line`End turn costs at least ${loss} more`;
}

/** `isAnother` if the first hit was on a hazard of the same name. */
export function laterHitText(hit: Hit, isAnother: boolean): Line {
  const [name, verdict] = [nameOf(hit.card), hitClause(hit)];
  return isAnother ? line`then hits another ${name} (${verdict})` : line`then hits ${name} (${verdict})`;
}

/** The choice that a move ends at, after the phrases of what comes first. */
export function withQuestion(phrases: readonly Line[], question: Line): Line[] {
  return phrases.length > 0 ? [...phrases, line`then ${question}`] : [question];
}

/** "Door (2 short)". With `isShared`, all have one verdict, which is said once. */
export function blowText(struck: readonly (readonly [SeenCard, verdict: Line])[], isShared: boolean): Line {
  const names = struck.map(([card, verdict], at) =>
    isShared && at < struck.length - 1 ? line`${nameOf(card)}` : line`${nameOf(card)} (${verdict})`,
  );
  return joinLines(names, ", ", " and ");
}

interface MoveParts {
  /** What is played or discarded, unless that is said elsewhere. */
  readonly card?: SeenCard;
  readonly isDiscard: boolean;
  /** The hazards that it picks, from `blowText`. */
  readonly blow?: Line;
  readonly hitsAny: boolean;
  readonly phrases: readonly Line[];
}

function headOf({ card, isDiscard, blow }: MoveParts): Line {
  if (!card) return blow ? line`On ${blow}` : [];
  const name = nameOf(card);
  if (isDiscard) return blow ? line`If you discard ${name} on ${blow}` : line`If you discard ${name}`;
  return blow ? line`${name} on ${blow}` : line`${name}`;
}

function tailOf({ isDiscard, blow, hitsAny, phrases }: MoveParts): Line {
  if (phrases.length > 0 || blow) return joinLines(phrases, ", ");
  return isDiscard ? line`no penalty` : hitsAny ? line`hits the marked hazards` : [];
}

/** "Shove on Door (2 short): −1 Energy". */
export function moveText(parts: MoveParts): Line {
  return joinLines(
    [headOf(parts), tailOf(parts)].filter((part) => part.length > 0),
    ": ",
  );
}

/** A question, with who asks it if that is not plain, and what an answer would do if that is known. */
export function questionText(asker: string | null, prompt: Line, outcome: Line): Line {
  const question = asker === null ? prompt : line`${asker} asks: ${prompt}`;
  return outcome.length > 0 ? line`${question}: ${outcome}` : question;
}

/** Of a selected hazard that has no Discard button. */
export function undiscardedText(hazard: SeenCard, discardsLeft: number): Line {
  return line`Aiming at ${nameOf(hazard)}${discardsLeft === 0 ? ". No discard is left this turn" : ""}.`;
}

export const skipText = (outcome: Line): Line => line`Skip: ${outcome}`;
export const byNextTurnText = (outcome: Line): Line => line`by next turn: ${outcome}`;
export const endTurnText = (phrases: readonly Line[]): Line => line`End turn: ${joinLines(phrases, ", ")}`;
export const andMoreText = (phrases: readonly Line[]): Line => line`${joinLines(phrases, ", ")} and more`;
export const clearsText = (outcome: Line): Line => line`clears it, ${outcome}`;

/** One thing that is said of several cards. Null is a concealed one. */
export function ofCardsText(names: readonly (string | null)[], text: Line): Line {
  return line`${names.map((name) => name ?? "Concealed hazard").join(", ")}: ${text}`;
}
