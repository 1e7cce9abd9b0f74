import { type Hook, markIcon, type TextSection, type World } from "@walkers-wake/engine";
import type { Sheet } from "../sheet.ts";
import type { StyledSpan } from "./wrap.ts";

/** With more marks than this, each badge has only its icon and its count. */
const MOST_NAMED = 3;

/** Whether a hook comes whether or not the player acts. */
export function isUrgent(hook: Hook | null): boolean {
  return hook === "onEndOfTurn" || hook === "onHatch";
}

/** A hazard's next intent, which its text has first, is lettered as a badge. */
export function intentBadge({ hook, label }: TextSection, place: number): StyledSpan[] {
  return hook === "intent" && place === 0 ? [{ text: label ?? "", icon: "intent", label: "badge" }, { text: " " }] : [];
}

/** The rules without the intents that come after the next, for a face that is short of room. */
export function soonest(text: readonly TextSection[]): TextSection[] {
  return text.filter(({ hook }, place) => hook !== "intent" || place === 0);
}

/** A badge for each mark. Where names are left out, marks that share an icon keep their initials. */
export function markBadges(world: World, { marks }: Sheet, isShort = marks.length > MOST_NAMED): StyledSpan[] {
  const icons = Object.keys(world.marks ?? {}).map((name) => markIcon(world, name));
  return marks.flatMap(([name, count], place): StyledSpan[] => {
    const icon = markIcon(world, name);
    const initial = icons.indexOf(icon) === icons.lastIndexOf(icon) ? "" : ` ${[...name][0]}`;
    return [
      ...(place > 0 ? [{ text: " " }] : []),
      { text: count + (isShort ? initial : ` ${name}`), icon, label: "badge" },
    ];
  });
}
