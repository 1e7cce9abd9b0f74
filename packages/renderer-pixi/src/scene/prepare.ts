import { type PlayerView, templateOf } from "@walkers-wake/engine";
import type { Chore } from "../chores.ts";
import { faceNow } from "../face.ts";
import type { Size } from "../geometry.ts";
import { layoutTable } from "../layout/index.ts";
import type { Screen, Slot } from "../layout/layout.ts";
import { paintCard } from "../paint/card-face.ts";
import { type Sheet, sheetOf } from "../sheet.ts";
import type { Surface } from "../surface.ts";
import { cardPictures } from "../wanted.ts";
import { haloPrint, halosOf } from "./halos.ts";
import { gaugePrints } from "./hud.ts";
import { pilePrints } from "./piles.ts";
import type { Print } from "./plate.ts";
import type { Stage } from "./stage.ts";

/** A world with more kinds of card than this, as a Journey's has, leaves the rest until they are shown. */
const MOST_KINDS = 32;
/** A card that is only imagined has an id that no real one reaches. */
const NO_ID = 1e9;

function inDecks({ hand, played, playerDiscard, playerDraw, worldDraw }: PlayerView): string[] {
  const cards = [...hand, ...played, ...playerDiscard, ...playerDraw].map(({ templateId }) => templateId);
  return [...new Set([...cards, ...worldDraw])].filter((each) => typeof each === "string");
}

/** A card's face and its halos, as they will be in a hand that has room: at rest, or while it is pointed at. */
function cardPrints(
  { look, view, layout }: Stage,
  screen: Screen,
  templateId: string,
  pose: "rect" | "raised",
): Print[] {
  const { world } = look;
  const { kind } = templateOf(world, templateId);
  const face = (sheet: Sheet, size: Size): Print => [sheet.key, size, (brush) => paintCard(brush, look, sheet, size)];
  if (kind === "keepsake") return [face(sheetOf(world, templateId), layout.spotlight)];
  const card = { id: NO_ID, templateId };
  const dealt = { ...view, hand: [card] };
  const size = (layoutTable(world, dealt, screen).slots.get(NO_ID) as Slot)[pose];
  if (size.width > size.height) return [];
  const { target, picked, playable, pointed } = halosOf(look);
  const halos =
    pose === "rect" ? [null, kind === "world" ? target : playable] : [null, kind === "world" ? picked : pointed];
  return [face(faceNow(world, dealt, card), size), ...halos.map((halo) => haloPrint(size, halo))];
}

/** Chores that paint what the next turns will show and send it to the GPU, so that playing them paints little. */
export function preparePrints(stage: Stage, screen: Screen, surface: Surface): Chore[] {
  const { look, layout, view, textures } = stage;
  // A small screen changes the size of its cards with every draw, and has no memory to spare.
  if (layout.shape !== "wide") return [];
  const upload = (print: Print): undefined => {
    if (!textures.hasRoom) return;
    const [texture, giveBack] = textures.borrow(...print);
    surface.upload(texture);
    giveBack();
  };
  const cards = (ids: readonly string[], pose: "rect" | "raised"): Chore[] =>
    ids.map((id) => () => {
      if (!textures.hasRoom) return undefined;
      const wait = look.ready(cardPictures(look, [id]));
      if (!wait) cardPrints(stage, screen, id, pose).forEach(upload);
      return wait;
    });
  const soon = inDecks(view);
  const later = Object.keys(look.world.templates).filter((id) => !soon.includes(id));
  return [
    ...cards(soon, "rect"),
    ...[...pilePrints(stage), ...gaugePrints(stage)].map((print) => () => upload(print)),
    ...cards(soon, "raised"),
    ...cards(later.slice(0, Math.max(0, MOST_KINDS - soon.length)), "rect"),
  ];
}
