import { type Hook, markIcon, type TextSection, type World } from "@walkers-wake/engine";
import type { Sheet } from "../sheet.ts";
import { WORDS } from "./words.ts";
import type { StyledSpan } from "./wrap.ts";

/** With more marks than this, a badge whose icon tells it apart has no name. */
const MOST_NAMED = 3;

/** Whether a hook comes whether or not the player acts. */
export function isUrgent(hook: Hook | null): boolean {
  return hook === "onEndOfTurn" || hook === "onHatch";
}

/** A hazard's next intent, which its text has first, is lettered as a badge. */
export function intentBadge({ hook, label }: TextSection, place: number): StyledSpan[] {
  return hook === "intent" && place === 0 ? [{ text: label ?? "", icon: "intent", label: "badge" }, { text: " " }] : [];
}

/** The rules with only a count of the intents that come after the next, for a face that is short of room. */
export function soonest(text: readonly TextSection[]): TextSection[] {
  const [first, ...rest] = text;
  const others = rest.filter(({ hook }) => hook !== "intent");
  const later = rest.length - others.length;
  if (!first || later === 0) return [...text];
  return [{ ...first, sentences: [...first.sentences, [{ text: WORDS.moreIntents(later), isLive: true }]] }, ...others];
}

/** A badge for each mark. A short one has only its icon and its count. */
export function markBadges(world: World, { marks }: Sheet, isShort = false): StyledSpan[] {
  const icons = Object.keys(world.marks ?? {}).map((name) => markIcon(world, name));
  return marks.flatMap(([name, count], place): StyledSpan[] => {
    const icon = markIcon(world, name);
    const isBare = isShort || (marks.length > MOST_NAMED && icons.indexOf(icon) === icons.lastIndexOf(icon));
    return [...(place > 0 ? [{ text: " " }] : []), { text: count + (isBare ? "" : ` ${name}`), icon, label: "badge" }];
  });
}
