import { counted, formatSections, type PlayerView, type SeenCard, type World } from "@walkers-wake/engine";
import { faceNow, kindOf, type Sheet } from "@walkers-wake/renderer-pixi";

function costOf(sheet: Sheet): string[] {
  if (!sheet.cost) return [];
  const { now, printed } = sheet.cost;
  const change = now === printed ? "" : ` (${now > printed ? "up" : "down"} from ${printed})`;
  return [(kindOf(sheet) === "world" ? `hazard, cost ${now}` : `${now} energy`) + change];
}

/** All that a face shows, in words. */
export function spokenFace(sheet: Sheet): string {
  const { name, depth, traits, text, marks, pair } = sheet;
  const face =
    depth === null
      ? [`${[name, ...costOf(sheet), ...traits].join(", ")}.`, ...formatSections(text)]
      : [`Concealed hazard, seen with ${depth} Light.`];
  const borne = [...(pair ? [pair.label] : []), ...marks.map(([mark, count]) => `${count} ${mark}`)].join(", ");
  return [...face, ...(borne ? [`Bears ${borne}.`] : [])].join(" ");
}

export function accessibleName(world: World, view: PlayerView, card: SeenCard): string {
  const sheet = faceNow(world, view, card);
  const { progress, timer } = card.templateId === null ? { progress: 0, timer: 0 } : card;
  const fate = sheet.text.some(({ hook }) => hook === "onHatch") ? "Hatches" : "Leaves";
  return [
    spokenFace(sheet),
    progress ? ` Progress ${progress} of ${sheet.cost?.now}.` : "",
    timer ? ` ${fate} ${timer === 1 ? "this turn" : `in ${timer} turns`}.` : "",
    card.frozen ? ` Frozen for ${counted(card.frozen, "turn")}.` : "",
  ].join("");
}
