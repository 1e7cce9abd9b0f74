import { type Line, line } from "@walkers-wake/engine";

/** One action of a hint, with the names of what it takes. A `target` is the hazard that a played card goes to. */
export type Deed =
  | { readonly kind: "endTurn" }
  | { readonly kind: "play" | "discard" | "take" | "target" | "pick"; readonly names: readonly string[] }
  | { readonly kind: "branch"; readonly text: string };

/** What a discard asks comes from some other card, and is no part of it. */
function choosing(what: string, after: Deed | undefined): string {
  if (!after) return `choose ${what}`;
  return after.kind === "discard" ? `, then choose ${what}` : `, choosing ${what}`;
}

/** `first` is the hint's first deed, unless this is it. */
function deedText(deed: Deed, first: Deed | undefined): string {
  if (deed.kind === "endTurn") return "end the turn";
  if (deed.kind === "branch") return choosing(`“${deed.text}”`, first);
  const names = deed.names.join(" and ");
  switch (deed.kind) {
    case "play":
      return `play ${names}`;
    case "discard":
      return `discard ${names}`;
    case "take":
      return `take ${names}`;
    case "target":
      return ` on ${names}`;
    case "pick":
      return choosing(deed.names.length > 0 ? names : "nothing", first);
  }
}

/** "play Shove on Door (2 short)" */
export function deedsText(deeds: readonly Deed[], outcome: Line): Line {
  const move = deeds.map((deed, place) => deedText(deed, place > 0 ? deeds[0] : undefined)).join("");
  return outcome.length > 0 ? line`${move} (${outcome})` : line`${move}`;
}

export function hintText(move: Line, asksMore: boolean): Line {
  const hint = line`Hint: ${move}.`;
  return asksMore ? line`${hint} Ask again at the choice that follows.` : hint;
}
