import { expect, test } from "bun:test";
import { foldEvent, listActions, liveFace, Random, seedStream } from "@walkers-wake/engine";
import { worldDataRegistry } from "@walkers-wake/worlds";
import { everything } from "../../engine/test/worlds.ts";
import { generateWorld } from "../../web/test/generated.ts";
import { newRun } from "../../web/test/runs.ts";
import { faceNow } from "./face.ts";
import { layoutTable, stillFits } from "./layout/index.ts";

const WORLDS = [
  ...[...worldDataRegistry.values()].map(({ world }) => world),
  everything,
  ...[0, 1, 2, 3].map(generateWorld),
];

/** The views before and after each event of some random runs in each world. */
const STEPS = WORLDS.flatMap((world) =>
  ["a", "b"].flatMap((seed) => {
    const [run, random, steps] = [newRun(world, seed), new Random(seedStream(seed, "test")), []];
    let { view } = run.position;
    run.subscribe((_, events) => {
      for (const event of events) {
        const before = view;
        view = foldEvent(world, view, event);
        steps.push({ world, before, view });
      }
    });
    for (let count = 0; count < 40 && view.status === "playing"; count++)
      run.dispatch(random.pick(listActions(run.position.available, 8)));
    return steps;
  }),
);

test("a card that is taken as printed reads as the engine would have it", () => {
  for (const { world, view } of STEPS)
    for (const card of [...view.hand, ...view.keepsakes].filter(({ templateId }) => templateId !== null)) {
      const { template, cost, text, reasons } = faceNow(world, view, card);
      expect({ template, cost, text, reasons }).toEqual(liveFace(world, view, card));
    }
});

test.each([
  [1280, 720],
  [1024, 1366],
])("at %dx%d, a layout that is kept is the one that would be made", (width, height) => {
  const screen = { size: { width, height }, textScale: 1 };
  let kept = 0;
  for (const { world, before, view } of STEPS) {
    const layout = layoutTable(world, before, screen);
    if (!stillFits(layout, before, view)) continue;
    kept++;
    expect(layout).toEqual(layoutTable(world, view, screen));
  }
  expect(kept).toBeGreaterThan(100);
});
