import { gaugedIn, type PlayerView, rememberedFor, rulebookOf, type World } from "@walkers-wake/engine";
import { faceNow } from "../face.ts";
import { layoutSideways, layoutUpright } from "./compact.ts";
import { knotsOf } from "./knots.ts";
import { type Contents, isHazard, type Layout, type Screen } from "./layout.ts";
import { mayKeep, trayOf } from "./tray.ts";
import { layoutWide } from "./wide.ts";

/** A gauge that is drawn only while it is above 0 always has its place, and that is last, so that it leaves no gap. */
const gaugeNames = rememberedFor((world: World): readonly string[] =>
  gaugedIn(world)
    .sort((a, b) => Number(a.shown === "present") - Number(b.shown === "present"))
    .map(({ name }) => name),
);

export function layoutTable(world: World, view: PlayerView, screen: Screen): Layout {
  const { hand } = view;
  const { orderedRows } = rulebookOf(world, view.modifiers.keepsakes);
  let readsFaces = false;
  const contents: Contents = {
    world,
    hazards: hand.filter((card) => isHazard(world, card)),
    cards: hand.filter((card) => !isHazard(world, card)),
    gauges: gaugeNames(world),
    tray: screen.coached ? null : trayOf(view),
    mayKeep: mayKeep(world, view),
    faceOf(card) {
      readsFaces = true;
      return faceNow(world, view, card);
    },
    isOrdered: (card) => orderedRows[isHazard(world, card) ? "hazard" : "player"],
  };
  const { width, height } = screen.size;
  const plan =
    height > width
      ? layoutUpright(contents, screen)
      : (layoutWide(contents, screen) ?? layoutSideways(contents, screen));
  return { ...plan, knots: knotsOf(contents, plan.slots), readsFaces };
}

/** Whether the layout of one view serves for a later one of the same run. Most events move no card. */
export function stillFits(layout: Layout, before: PlayerView, { hand, keepsakes, held }: PlayerView): boolean {
  return (
    !layout.readsFaces &&
    keepsakes === before.keepsakes &&
    held === before.held &&
    hand.length === before.hand.length &&
    before.hand.every(({ id, templateId }, place) => hand[place]?.id === id && hand[place].templateId === templateId)
  );
}
