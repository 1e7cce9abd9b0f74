import type { Change, Powers, Trigger } from "../language/powers.ts";
import { templateOf } from "../model/world.ts";
import { changeText } from "./change-text.ts";
import { clause } from "./clauses.ts";
import type { TextContext } from "./context.ts";
import { type Line, line, type Span, term } from "./line.ts";
import { cardName } from "./names.ts";
import { triggerText } from "./trigger-text.ts";

function isExpiry({ effect, where, when, from, every }: Trigger): boolean {
  return effect.kind === "DestroySelf" && (where ?? when ?? from ?? every) === undefined;
}

function onlyPower({ changes = [], triggers = [] }: Powers, outer: TextContext): Line | null {
  const [[change], [trigger]] = [changes, triggers];
  if (changes.length + triggers.length > 1) return null;
  const context = { ...outer, isClause: false, betweenTurns: false };
  if (change) return changeText(change, { ...context, field: "change" });
  return trigger ? triggerText(trigger, { ...context, field: "trigger" }) : null;
}

function nextHitText(change: Change, context: TextContext): Line | null {
  const { of, where, when, from, by, times, max } = change;
  if (of !== "hit" || (where ?? when ?? from) !== undefined) return null;
  if (times === 2 && (by ?? max) === undefined) return line`${term("progress", "double")} your next hit`;
  return changeText(change, { ...context, field: "change" }, line`your next hit deals`);
}

/** One clause for a keepsake that has one power, and then vanishes: "this turn, …", "double your next hit". */
export function fleetingText({ changes = [], triggers = [] }: Powers, context: TextContext): Line | null {
  const [last, [change]] = [triggers.at(-1), changes];
  const power = last && isExpiry(last) && onlyPower({ changes, triggers: triggers.slice(0, -1) }, context);
  if (!power) return null;
  if (last.on === "turnEnd") return line`this turn, ${power}`;
  return last.on === "hit" && last.early && change ? nextHitText(change, context) : null;
}

const FOREVER: Span = { text: "for the rest of this world", role: "lasting" };
const EACH_TURN: Span = { text: "each later turn in this world", role: "lasting" };
const NOW: Span = { text: "now", role: "resuming" };

function foreverText({ triggers: [trigger] = [] }: Powers, power: Line, context: TextContext): Line {
  const { on, when, from, every, limit } = trigger ?? {};
  return trigger && on === "turnStart" && (when ?? from ?? every ?? limit) === undefined
    ? line`${EACH_TURN}, ${clause(trigger.effect, { ...context, field: "trigger" })}`
    : line`${FOREVER}, ${power}`;
}

/** The steps of a card, with the one after a lasting power marked off from it: "Now draw 1." */
export function withNow(clauses: readonly Line[]): Line[] {
  const roles = clauses.map(([first]) => first?.role);
  const isMarked = (place: number): boolean => roles[place] === "lasting" || roles[place] === "resuming";
  return clauses.map((step, place) =>
    roles[place - 1] === "lasting" && !isMarked(place) ? line`${NOW} ${step}` : step,
  );
}

/** What a keepsake that a card leaves behind will do, if one sentence says it without naming that keepsake. */
export function lastingText(templateId: string, outer: TextContext): Line | null {
  const template = templateOf(outer.world, templateId);
  if (template.kind !== "keepsake" || template.marks) return null;
  const context = { ...outer, self: [cardName(outer.world, templateId)], host: template.kind, now: undefined };
  const power = onlyPower(template, context);
  const text = power ? foreverText(template, power, context) : fleetingText(template, context);
  return text?.some(({ card }) => card === templateId) ? null : text;
}
