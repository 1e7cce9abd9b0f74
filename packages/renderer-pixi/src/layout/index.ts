import { gaugesOf, type PlayerView, type World } from "@walkers-wake/engine";
import { layoutSideways, layoutUpright } from "./compact.ts";
import { type Contents, type GaugeName, isHazard, type Layout, type Screen } from "./layout.ts";
import { layoutWide } from "./wide.ts";

const shownGauges = new WeakMap<World, readonly GaugeName[]>();

/** The snatch gauge always has its place, and is drawn only while a snatch is queued. */
function gaugeNames(world: World): readonly GaugeName[] {
  const known = shownGauges.get(world);
  if (known) return known;
  const used = gaugesOf(world);
  const names: GaugeName[] = [
    "hp",
    "energy",
    ...(["heat", "light", "brace"] as const).filter((name) => used[name]),
    "snatch",
  ];
  shownGauges.set(world, names);
  return names;
}

export function layoutTable(world: World, { hand }: Pick<PlayerView, "hand">, screen: Screen): Layout {
  const contents: Contents = {
    world,
    hazards: hand.filter((card) => isHazard(world, card)),
    cards: hand.filter((card) => !isHazard(world, card)),
    gauges: gaugeNames(world),
  };
  const { width, height } = screen.size;
  if (height > width) return layoutUpright(contents, screen);
  return layoutWide(contents, screen) ?? layoutSideways(contents, screen);
}
