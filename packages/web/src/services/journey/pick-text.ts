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

export const REWORK_VERBS: Readonly<Record<Rework, string>> = {
  upgrade: "Upgrade",
  remove: "Remove",
  copy: "Copy",
  transform: "Exchange",
  pawn: "Give up",
};

function offerText(atlas: Atlas, { options, price }: Offer, { option, swap }: Pick): string {
  const id = options[option ?? -1];
  if (id === undefined) return "pass";
  const isKept = isKeepsake(atlas, id);
  if (swap !== undefined) return `${isKept ? "trade" : "swap"} ${swap} for ${id}`;
  if (price > 0) return `buy ${id} for ${price} max HP`;
  return isKept ? `take ${id}` : `add ${id} to your Pack`;
}

function doorText(atlas: Atlas, { world, stop }: Door): string {
  const name = world === THE_WAKE ? "the Wake" : worldName(atlas, world);
  const way = stop === null ? "" : `, by way of ${stop === ENCOUNTER ? "an encounter" : sceneOf(atlas, stop).name}`;
  return `take the Door to ${name}${way}`;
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
      return `${REWORK_VERBS[question.how].toLowerCase()} ${question.options[option]}`;
    case "door":
      return doorText(atlas, question.options[option] as Door);
    case "enter":
    case undefined:
      return "go on";
  }
}
