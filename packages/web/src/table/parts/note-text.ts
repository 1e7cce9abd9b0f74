import { type Line, line } from "@walkers-wake/engine";
import type { Note } from "../controls/wording.ts";

export function tailOf({ verdict, details }: Note): Line {
  return details.length > 0 && verdict.length > 0 ? line`: ${details}` : details;
}

function plain(spans: Line): Line {
  return spans.map(({ text }) => ({ text }));
}

/** A tag's words. A strip's picture is too narrow for an icon beside the verdict. */
export function tagText(note: Note, isStrip: boolean, hasRoom: boolean): Line {
  const text = [...(isStrip ? plain(note.verdict) : note.verdict), ...(hasRoom ? tailOf(note) : [])];
  // There a clear is lettered on a bright ground, and a term's colour is made for a dark one.
  return isStrip && note.mood === "clears" ? plain(text) : text;
}
