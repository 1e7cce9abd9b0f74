import { type Amount, isCount, isUnscaled } from "../language/amount.ts";
import { own } from "../model/lists.ts";
import { changeText } from "./change-text.ts";
import { IT, type TextContext } from "./context.ts";
import { counted } from "./grammar.ts";
import { formatLine, type Line, line } from "./line.ts";

/** In characters. A longer rule is left to the glossary. */
const LONGEST = 24;

/** A mark's `by` on a card that bears `count` of it. Null if that depends on anything else. */
function borne(by: Amount, name: string, count: number): number | null {
  if (!isCount(by)) return by;
  const isOwn = by.kind === "Mark" && by.name === name && by.of !== "hand" && isUnscaled({ ...by, times: undefined });
  return isOwn ? count * (by.times ?? 1) : null;
}

/** " (it costs 3 less)": what some of a mark do to their bearer, if the mark has one short rule. */
export function reminderText(name: string, count: number, context: TextContext): Line {
  const { changes = [], triggers = [], eachTurn = 0 } = own(context.world.marks ?? {}, name) ?? {};
  const [change] = changes;
  if (!change?.where?.self || changes.length + triggers.length > 1 || context.mark === name) return [];
  const by = change.by === undefined ? undefined : borne(change.by, name, count);
  if (by === null || change.when || isCount(change.max) || Object.keys(change.where).length > 1) return [];
  const rule = changeText({ ...change, by }, { ...context, self: IT, field: "change" });
  if (formatLine(rule).length > LONGEST) return [];
  const isTimed = eachTurn < 0 && !isCount(change.by);
  return line` (${rule}${isTimed ? ` for ${counted(Math.ceil(count / -eachTurn), "turn")}` : ""})`;
}
