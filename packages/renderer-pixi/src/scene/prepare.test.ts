import { expect, test } from "bun:test";
import { listActions, playerView, Random, seedStream } from "@walkers-wake/engine";
import { stageOf } from "@walkers-wake/journey";
import { worldDataRegistry } from "@walkers-wake/worlds";
import { whiteout } from "../../../engine/test/worlds.ts";
import { atlas, reach } from "../../../journey/test/play.ts";
import { BELL } from "../../../web/test/diving-bell.ts";
import { generateWorld } from "../../../web/test/generated.ts";
import { newRun } from "../../../web/test/runs.ts";
import { faceNow } from "../face.ts";
import { layoutTable } from "../layout/index.ts";
import { preparePrints } from "./prepare.ts";

const SHIPPED = [...worldDataRegistry.values()];
const DESKTOP = { size: { width: 1280, height: 720 }, textScale: 1 };

/** The names and widths of all that would be painted ahead. */
function prepared(world, view, screen = DESKTOP, hasRoom = true) {
  const names = [];
  const borrow = (name, { width }) => [{ source: names.push(`${name} ${width}`) }, () => {}];
  const look = { world, theme: SHIPPED[0].theme, ready: () => undefined };
  const stage = { look, view, layout: layoutTable(world, view, screen), textures: { hasRoom, borrow } };
  for (const chore of preparePrints(stage, screen, { upload() {} })) chore();
  return names;
}

test("the next turn's cards are painted ahead, at the size that they are dealt at", () => {
  const run = newRun(whiteout, "ahead");
  const ahead = prepared(whiteout, run.position.view);
  run.dispatch({ type: "EndTurn" });
  const { view } = run.position;
  const { slots } = layoutTable(whiteout, view, DESKTOP);
  const shown = view.hand.map((card) => `${faceNow(whiteout, view, card).key} ${slots.get(card.id).rect.width}`);
  expect(shown.length).toBeGreaterThan(4);
  expect(ahead).toEqual(expect.arrayContaining(shown));
});

test("nothing is painted ahead on a phone, or once the spare textures are many", () => {
  const { view } = newRun(whiteout, "ahead").position;
  expect(prepared(whiteout, view, { ...DESKTOP, size: { width: 390, height: 844 } })).toEqual([]);
  expect(prepared(whiteout, view, DESKTOP, false)).toEqual([]);
});

test("any card of any world can be imagined in hand, also while a choice is pending", () => {
  const worlds = [...SHIPPED.map(({ world }) => world), BELL.world, ...[0, 1, 2, 3, 4, 5].map(generateWorld)];
  for (const [seed, world] of worlds.entries()) {
    const run = newRun(world, String(seed));
    const random = new Random(seedStream(String(seed), "test"));
    for (let count = 0; count < 24 && run.position.view.status === "playing"; count++) {
      const { view, available } = run.position;
      if (view.choice || count % 8 === 0) expect(prepared(world, view).join()).not.toMatch(/undefined|NaN/);
      run.dispatch(random.pick(listActions(available, 8)));
    }
  }
});

test("a Journey's last fight is painted ahead too, boss and all", () => {
  const state = reach(({ route, run }) => route.length === 4 && run.status === "playing");
  const { world } = stageOf(atlas, state);
  const view = playerView(world, state.run);
  const ahead = prepared(world, view, { ...DESKTOP, size: { width: 1440, height: 900 } }).join();
  for (const { templateId } of view.hand) expect(ahead).toContain(templateId);
});
