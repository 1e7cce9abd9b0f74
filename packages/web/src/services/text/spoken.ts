import {
  counted,
  formatSections,
  type PlayerView,
  rememberedFor,
  type SeenCard,
  type World,
} from "@walkers-wake/engine";
import { faceNow, fightOf, kindOf, type Look, type Sheet } from "@walkers-wake/renderer-pixi";

function costOf(sheet: Sheet): string[] {
  if (!sheet.cost) return [];
  const { now, printed } = sheet.cost;
  const cost = kindOf(sheet) === "world" ? `hazard, cost ${now}` : `${now} energy`;
  if (now === printed) return [cost];
  return [now > printed ? `${cost} (up from ${printed})` : `${cost} (down from ${printed})`];
}

function speak(sheet: Sheet): string {
  const { name, depth, traits, text, marks, pair } = sheet;
  const face =
    depth === null
      ? [`${[name, ...costOf(sheet), ...traits].join(", ")}.`, ...formatSections(text)]
      : [`Concealed hazard, seen with ${depth} Light.`];
  const borne = [...(pair ? [pair.label] : []), ...marks.map(([mark, count]) => `${count} ${mark}`)].join(", ");
  return [...face, ...(borne ? [`Bears ${borne}.`] : [])].join(" ");
}

function fateOf({ text }: Sheet, timer: number): string {
  const when = timer === 1 ? "this turn" : `in ${counted(timer, "turn")}`;
  return text.some(({ hook }) => hook === "onHatch") ? `Hatches ${when}.` : `Leaves ${when}.`;
}

/** The heading of a table. */
export function spokenTitle(name: string, look: Pick<Look, "world" | "phases">, view: PlayerView): string {
  const fight = fightOf(look, view);
  return fight
    ? `${name}, phase ${fight.phase + 1} of ${look.phases?.length}, turn ${view.turn}`
    : `${name}, act ${view.act + 1} of ${look.world.acts.length}, turn ${view.turn}`;
}

/** All that a face shows, in words. */
export const spokenFace: (sheet: Sheet) => string = rememberedFor(speak);

export function accessibleName(world: World, view: PlayerView, card: SeenCard): string {
  const sheet = faceNow(world, view, card);
  const { progress, timer } = card.templateId === null ? { progress: 0, timer: 0 } : card;
  return [
    spokenFace(sheet),
    progress ? ` Progress ${progress} of ${sheet.cost?.now}.` : "",
    timer ? ` ${fateOf(sheet, timer)}` : "",
    card.frozen ? ` Frozen for ${counted(card.frozen, "turn")}.` : "",
  ].join("");
}
