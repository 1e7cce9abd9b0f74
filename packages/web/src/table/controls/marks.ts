import type { SeenCard } from "@walkers-wake/engine";
import type { Marks } from "@walkers-wake/renderer-pixi";
import { type Controls, play } from "./controls.ts";

/** Which cards the canvas lights, lifts and dims. */
export function marksOf(controls: Controls): Omit<Marks, "advised"> {
  const { view, available } = controls.run.position;
  const { held, selected, pointed, quarry, options, aim } = controls;
  const isBegun = held !== null || selected !== null || available.question !== null;
  const targets = [...options, ...(isBegun ? controls.targets.keys() : [])];
  const playable = available.playable.filter((cardId) => controls.explain({ actions: [play(cardId)] }) === null);
  const isUsable = ({ id, frozen }: SeenCard): boolean => {
    if (available.question) return targets.includes(id) || id === aim;
    // Ice says enough by itself, and dimming it would hide the card.
    return controls.isHazard(id) || Boolean(frozen) || playable.includes(id) || targets.includes(id);
  };
  const dimmed = view.status === "playing" ? view.hand.filter((card) => !isUsable(card)).map(({ id }) => id) : [];
  const aimedAt = [quarry?.id ?? (options.includes(aim ?? -1) ? null : aim) ?? []].flat();
  return {
    playable: held ? [held.cardId] : playable,
    targets,
    picked: [...controls.picked, ...aimedAt],
    dimmed,
    focus: pointed ?? selected,
    held,
  };
}
