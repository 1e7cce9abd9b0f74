import {
  type Atlas,
  type Door,
  ENCOUNTER,
  type Facts,
  isKeepsake,
  type Offer,
  type Pick,
  type Rework,
  sceneOf,
  THE_WAKE,
  worldName,
} from "@walkers-wake/journey";

/** "remove Dash". */
export const REWORK_DEEDS: Readonly<Record<Rework, (id: string) => string>> = {
  upgrade: (id) => `upgrade ${id}`,
  remove: (id) => `remove ${id}`,
  copy: (id) => `copy ${id}`,
  transform: (id) => `exchange ${id}`,
  pawn: (id) => `give up ${id}`,
};

function offerText(atlas: Atlas, { options, price }: Offer, { option, swap }: Pick): string {
  const id = options[option ?? -1];
  if (id === undefined) return "pass";
  const isKept = isKeepsake(atlas, id);
  if (swap !== undefined) return isKept ? `trade ${swap} for ${id}` : `swap ${swap} for ${id}`;
  if (price > 0) return `buy ${id} for ${price} max HP`;
  return isKept ? `take ${id}` : `add ${id} to your Pack`;
}

export function stopName(atlas: Atlas, stop: string): string {
  return stop === ENCOUNTER ? "an encounter" : sceneOf(atlas, stop).name;
}

function doorText(atlas: Atlas, { world, stop }: Door): string {
  const name = world === THE_WAKE ? "the Wake" : worldName(atlas, world);
  return stop === null ? `take the Door to ${name}` : `take the Door to ${name}, by way of ${stopName(atlas, stop)}`;
}

/** An answer to the open question, to follow "Hint:" or "You chose to". */
export function pickText(atlas: Atlas, { question }: Facts, pick: Pick): string {
  const option = pick.option ?? 0;
  switch (question?.kind) {
    case "deck":
      return `go as ${atlas.rules.decks[question.options[option] ?? ""]?.name}`;
    case "scene":
      return `answer “${sceneOf(atlas, question.scene).options[question.options[option] ?? 0]?.label}”`;
    case "offer":
      return offerText(atlas, question, pick);
    case "rework":
      return REWORK_DEEDS[question.how](question.options[option] ?? "");
    case "door":
      return doorText(atlas, question.options[option] as Door);
    case "enter":
    case undefined:
      return "go on";
  }
}
