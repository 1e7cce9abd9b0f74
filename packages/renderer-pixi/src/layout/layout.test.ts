import { expect, setDefaultTimeout, test } from "bun:test";
import {
  arrange,
  DEFAULT_RUN_MODIFIERS,
  foldEvent,
  formatLine,
  formatSections,
  listActions,
  playerView,
  Random,
  seedStream,
} from "@walkers-wake/engine";
import { carriable, crossingAt, DEFAULT_SETUP, isKeepsake, phasesOf, stageOf } from "@walkers-wake/journey";
import { buildWorld } from "@walkers-wake/worlds";
import * as fc from "fast-check";
import { everything, whiteout } from "../../../engine/test/worlds.ts";
import { atlas, reach } from "../../../journey/test/play.ts";
import { BELL, bellAt } from "../../../web/test/diving-bell.ts";
import { generateWorld } from "../../../web/test/generated.ts";
import { newRun } from "../../../web/test/runs.ts";
import { countersOf, faceNow } from "../face.ts";
import { chapterOf, sharesOf } from "../phases.ts";
import { intrusionOf } from "../scene/backdrop.ts";
import { sheetOf } from "../sheet.ts";
import { markBadges, soonest } from "../text/labels.ts";
import { estimate, fitName } from "../text/ruler.ts";
import { planStrip } from "../text/strip-plan.ts";
import { layoutTable } from "./index.ts";
import { nameRoom, sharesOfToken } from "./tray.ts";

setDefaultTimeout(60_000);

const overlap = (a, b) =>
  a.x < b.x + b.width - 1 && b.x < a.x + a.width - 1 && a.y < b.y + b.height - 1 && b.y < a.y + a.height - 1;

const KINDS = Object.keys(everything.templates);
const [HAZARDS, CARDS] = ["world", "player"].map((kind) =>
  KINDS.filter((id) => everything.templates[id].kind === kind),
);

function layoutWith(hand, screen) {
  const view = playerView(everything, arrange(everything, { light: 9, hand }));
  return layoutTable(everything, view, { touch: false, coached: false, textScale: 1, ...screen });
}

/** No two of its cards are alike. */
const layoutOf = (hazards, cards, screen) =>
  layoutWith([...CARDS.slice(0, cards), ...HAZARDS.slice(0, hazards)], screen);
const placesOf = ({ slots }) => [...new Set(slots.values())].map(({ rect }) => rect);

function expectTidy(layout) {
  const { size, piles, gauges, undo, menu, prompt, endTurn, dock, coach, tray } = layout;
  const fixed = [...Object.values({ ...piles, ...dock }), ...gauges.values(), undo, menu, prompt, endTurn, coach];
  const rects = [...placesOf(layout), ...fixed, ...tray.map(({ rect }) => rect)];
  expect(rects.filter((a, index) => rects.slice(index + 1).some((b) => overlap(a, b)))).toEqual([]);
  expect(
    rects.filter(
      ({ x, y, width, height }) => !(x >= 0 && y >= 0 && x + width <= size.width && y + height <= size.height),
    ),
  ).toEqual([]);
}

const length = fc.oneof(fc.integer({ min: 360, max: 900 }), fc.integer({ min: 900, max: 3840 }));
const screen = fc.record({
  size: fc.record({ width: length, height: length }).filter(({ width, height }) => Math.max(width, height) >= 640),
  touch: fc.boolean(),
  coached: fc.boolean(),
  textScale: fc.constantFrom(1, 1.15, 1.3),
});

test("beside a boss, nothing overlaps its bar or another card, and the HUD follows its phases", () => {
  const state = reach(({ route, run }) => route.length === 4 && run.status === "playing");
  const { world } = stageOf(atlas, state);
  const crossed = state.route.slice(0, 3).map((door) => door.world);
  const phases = phasesOf(atlas, 0, crossed).map(([templateId]) => ({ templateId }));
  const others = fc.array(fc.constantFrom(world.threat, ...state.pack), { maxLength: 16, size: "max" });
  fc.assert(
    fc.property(screen, others, fc.nat(2), (given, hand, phase) => {
      const view = playerView(
        world,
        arrange(world, { hand: [{ card: phases[phase].templateId, progress: 1 }, ...hand] }),
      );
      const layout = layoutTable(world, view, given);
      expect(layout.slots.size).toBe(hand.length + 1);
      expectTidy(layout);
      expect(placesOf(layout).filter((rect) => layout.arena.bar && overlap(rect, layout.arena.bar))).toEqual([]);
      expect(chapterOf({ world, phases }, view)).toBe(`Phase ${phase + 1} of 3`);
      expect(sharesOf({ world, phases }, view).map(Math.ceil)).toEqual([1, Number(phase > 0), Number(phase > 1)]);
    }),
    { seed: 1, numRuns: 150 },
  );
});

test("on any screen, with any hand of up to 40, nothing overlaps or leaves the window, and each card has a place", () => {
  fc.assert(
    fc.property(screen, fc.array(fc.constantFrom(...KINDS), { maxLength: 40, size: "max" }), (given, hand) => {
      const layout = layoutWith(hand, given);
      expect(layout.slots.size).toBe(hand.length);
      expectTidy(layout);
      expect(placesOf(layout).filter(({ width, height }) => width < height && width < 150)).toEqual([]);
    }),
    { seed: 1, numRuns: 400 },
  );
});

test.each([
  [390, 844],
  [844, 390],
  [360, 640],
  [667, 375],
  [820, 1180],
  [768, 1024],
])("at %dx%d, with up to 14 cards, no card covers another and every target is at least 44 px", (width, height) => {
  for (let hazards = 0; hazards <= 14; hazards++) {
    for (let cards = 0; hazards + cards <= 14; cards++) {
      const layout = layoutOf(hazards, cards, { size: { width, height }, touch: true });
      expect(placesOf(layout)).toHaveLength(hazards + cards);
      expectTidy(layout);
      const { piles, dock, undo, menu, prompt, endTurn } = layout;
      const targets = [...placesOf(layout), ...Object.values({ ...piles, ...dock }), undo, menu, prompt, endTurn];
      expect(targets.filter((rect) => Math.min(rect.width, rect.height) < 44)).toEqual([]);
    }
  }
});

test("alike cards stack only in a crowd, and never with one that differs or is concealed", () => {
  const stacks = (hand) => {
    const view = playerView(everything, arrange(everything, { hand }));
    const { slots } = layoutTable(everything, view, { size: { width: 360, height: 640 }, textScale: 1 });
    return [...new Set(slots.values())].map(({ stack }) => stack.length);
  };
  expect(stacks(["Dash", "Dash"])).toEqual([1, 1]);
  const crowd = ["Abyss", "Abyss", "Crate", "Crate", { card: "Dash", frozen: 1 }, ...Array(9).fill("Dash")];
  expect(stacks(crowd)).toEqual([1, 1, 2, 1, 9]);
});

test("each kind of screen gets its own shape, and an upright tablet whole cards", () => {
  const layouts = [
    [1440, 900],
    [1180, 820],
    [1280, 640],
    [820, 1180],
    [390, 844],
    [844, 390],
  ].map(([width, height]) => layoutOf(2, 4, { size: { width, height }, touch: true }));
  const isStrip = ({ slots }) => [...slots.values()].every(({ rect }) => rect.width > rect.height);
  expect(layouts.map((layout) => [layout.shape, isStrip(layout)])).toEqual([
    ["wide", false],
    ["wide", false],
    ["wide", false],
    ["upright", false],
    ["upright", true],
    ["sideways", true],
  ]);
});

test.each([1, 1.3])("a laptop's window of 1280x600 is wide, with text at %d times its size", (textScale) => {
  expect(layoutOf(2, 4, { size: { width: 1280, height: 600 }, textScale }).shape).toBe("wide");
});

test("large text on a crowded phone shrinks no further than it must", () => {
  const world = buildWorld("night-market-hatchery");
  const eggs = [1, 2].map((timer) => ({ card: "Free Sample", timer }));
  const view = playerView(world, arrange(world, { hand: ["Egg Stall", ...eggs, "Panic", "Shove", "Patch Up"] }));
  const { slots } = layoutTable(world, view, { size: { width: 360, height: 640 }, touch: true, textScale: 1.3 });
  const holds = (card) =>
    planStrip(estimate, world, faceNow(world, view, card), slots.get(card.id).rect, countersOf(card, false, 1)).rules(
      14,
      false,
    );
  expect(view.hand.filter((card) => !holds(card))).toEqual([]);
});

test("in a crowd of marks, one that shares its icon keeps its name, and later intents leave a count", () => {
  const { world } = BELL;
  const marks = { Rust: 1, Coral: 2, Kelp: 3, Silt: 4 };
  const view = playerView(world, bellAt({ hand: [{ card: "Kraken", marks }], counters: { Noise: 2 } }).state);
  const sheet = faceNow(world, view, view.hand[0]);
  expect(formatLine(markBadges(world, sheet))).toBe("2 3 1 Rust 4");
  expect(sheet.text.map(({ label }) => label)).toEqual(["Intent", "Next turn", "In 2 turns"]);
  expect(formatSections(soonest(sheet.text))).toEqual(["Intent: Lose 1 HP, +1 per Noise (3 in all). (2 more intents)"]);
});

test("a gauge has a place only in a world that uses it", () => {
  const gauges = (world) => [
    ...layoutTable(world, playerView(world, arrange(world, {})), {
      size: { width: 1440, height: 900 },
      textScale: 1,
    }).gauges.keys(),
  ];
  expect(gauges(whiteout)).toEqual(["hp", "energy", "heat", "snatches"]);
  expect(gauges(everything)).toEqual(["hp", "energy", "heat", "light", "brace", "snatches"]);
});

const SIZES = [
  [360, 640],
  [390, 844],
  [667, 375],
  [844, 390],
  [820, 1180],
  [1280, 600],
  [1440, 900],
].map(([width, height]) => ({ width, height }));

test.each(SIZES)(
  "at $width x $height, every gauge has a place, and every keepsake a token that a finger can hit",
  (size) => {
    const blessed = { ...DEFAULT_RUN_MODIFIERS, keepsakes: [{ kind: "keepsake", name: "Luck", keywords: [] }] };
    const states = [0, 1, 3, 40].map((count) => [
      BELL.world,
      bellAt({ hand: ["Kraken", "Wrench"], keepsakes: Array(count).fill("Dynamo") }).state,
    ]);
    for (const [world, state] of [...states, [whiteout, arrange(whiteout, { hand: ["Door", "Dash"] }, "", blessed)]]) {
      const layout = layoutTable(world, playerView(world, state), { size, touch: true, textScale: 1.3 });
      expectTidy(layout);
      expect(layout.gauges.size).toBe(world === whiteout ? 4 : 10);
      expect(layout.tray.flatMap(({ entries }) => entries).filter((entry) => entry !== "rules")).toEqual(
        state.keepsakes,
      );
      expect(layout.tray.filter(({ rect }) => Math.min(rect.width, rect.height) < 44)).toEqual([]);
      expect([...layout.gauges.values()].filter(({ width }) => width < 44)).toEqual([]);
    }
  },
);

const crossing = crossingAt(atlas, DEFAULT_SETUP, "whiteout-parking-garage", 1);

/** What is written on each keepsake's token that is wide enough for a name. */
function namesInTray(keepsakes, screen) {
  const view = playerView(crossing.world, arrange(crossing.world, { keepsakes: keepsakes.map(crossing.localId) }));
  const layout = layoutTable(crossing.world, view, screen);
  expectTidy(layout);
  return layout.tray
    .filter(({ entries: [entry], rect }) => entry.templateId && rect.width > rect.height)
    .map(({ entries: [entry], rect }) =>
      fitName(estimate, faceNow(crossing.world, view, entry).name.toUpperCase(), nameRoom(rect, true), 17)
        .map(({ text }) => text)
        .join(" "),
    );
}

test("a tray has every keepsake's name whole, or none", () => {
  const kept = fc.shuffledSubarray(
    carriable(atlas, DEFAULT_SETUP).filter((id) => isKeepsake(atlas, id)),
    { maxLength: 10 },
  );
  fc.assert(
    fc.property(kept, screen, (keepsakes, screen) => {
      const whole = keepsakes.map((id) => id.toUpperCase());
      expect([whole, []]).toContainEqual(namesInTray(keepsakes, screen));
    }),
    { numRuns: 500 },
  );
});

test("at 740x360, two keepsakes have a token each beside five gauges", () => {
  const { world, localId } = crossingAt(atlas, DEFAULT_SETUP, "after-hours-museum", 1);
  const view = playerView(world, arrange(world, { keepsakes: ["Loupe", "Domino"].map(localId) }));
  const layout = layoutTable(world, view, { size: { width: 740, height: 360 }, touch: true, textScale: 1 });
  expectTidy(layout);
  expect([layout.gauges.size, layout.tray.map(({ entries }) => entries.length)]).toEqual([5, [1, 1, 1]]);
});

test.each([2, 3, 4, 9])("a token that %d keepsakes share has a part for each, up to four", (count) => {
  const shares = sharesOfToken({ width: 45, height: 45 }, count);
  expect(shares).toHaveLength(Math.min(count, 4));
  expect(shares.filter((a, index) => shares.slice(index + 1).some((b) => overlap(a, b)))).toEqual([]);
  expect(shares.filter(({ width, height }) => Math.min(width, height) < 22)).toEqual([]);
});

test("in a tray of eight at 1280x720, a long name takes the room that short ones leave", () => {
  const keepsakes = ["Welding Goggles", "Loupe", "Domino", "Piggy Bank", "Work Gloves", "Rake", "Pocket Watch"];
  expect(namesInTray(keepsakes, { size: { width: 1280, height: 720 }, textScale: 1 })).toEqual(
    keepsakes.map((id) => id.toUpperCase()),
  );
});

test("after each event of a run in any world, every face can be read and the table is tidy", () => {
  const generated = Array.from({ length: Number(process.env.WORLDS ?? 8) }, (_, seed) => generateWorld(seed));
  for (const [seed, world] of [BELL.world, BELL.world, ...generated].entries()) {
    const run = newRun(world, String(seed));
    const random = new Random(seedStream(String(seed), "test"));
    for (let count = 0; count < 40 && run.position.view.status === "playing"; count++)
      run.dispatch(random.pick(listActions(run.position.available, 8)));
    const screen = { size: SIZES[seed % SIZES.length], touch: true, textScale: 1 };
    let view = run.progress.story.opening;
    for (const event of run.position.log.slice(0, 300)) {
      view = foldEvent(world, view, event);
      expectTidy(layoutTable(world, view, screen));
      for (const card of [...view.hand, ...view.keepsakes])
        expect(faceNow(world, view, card).key).not.toMatch(/undefined|NaN/);
    }
  }
}, 600_000);

test("cards that are alike but for a changed number do not stack, and one that nothing changes is its printed face", () => {
  const changes = [{ of: "energyCost", where: { twin: "self" }, by: 1 }];
  const world = { ...whiteout, templates: { ...whiteout.templates, Door: { ...whiteout.templates.Door, changes } } };
  const hand = [...["Door", "Dash"].map((card) => ({ card, marks: { Twin: 1 } })), ...Array(11).fill("Dash")];
  const { slots } = layoutTable(world, playerView(world, arrange(world, { hand })), { size: SIZES[0], textScale: 1 });
  expect([...new Set(slots.values())].map(({ stack }) => stack.length)).toEqual([1, 1, 11]);
  const plain = playerView(whiteout, arrange(whiteout, { hand }));
  expect(faceNow(whiteout, plain, plain.hand[2])).toBe(sheetOf(whiteout, "Dash"));
});

test("the overlay creeps in as the acts advance and as HP falls", () => {
  const levels = [
    [0, 10],
    [0, 5],
    [1, 5],
    [2, 5],
    [2, 1],
  ].map(([act, hp]) => intrusionOf({}, { act, hp, maxHp: 10 }));
  expect(new Set(levels).size).toBe(5);
  expect(levels).toEqual(levels.toSorted());
  expect(levels.at(-1)).toBe(1);
});

test("in a row whose order matters no cards stack, and each knot joins two neighbours that touch, at every size", () => {
  const changes = [
    { of: "cost", where: { beside: "self" }, by: 1 },
    { of: "energyCost", where: { is: "player", beside: "it" }, by: 1 },
  ];
  const world = { ...whiteout, templates: { ...whiteout.templates, Door: { ...whiteout.templates.Door, changes } } };
  const gap = (a, b, from, span) => Math.max(a[from] - b[from] - b[span], b[from] - a[from] - a[span]);
  for (const size of SIZES)
    for (const count of [1, 4, 7, 11]) {
      const hand = ["Door", "Dash", "Door", ...Array(count).fill("Dash"), "Door", "Door"];
      const view = playerView(world, arrange(world, { hand }));
      const { slots, knots } = layoutTable(world, view, { size, textScale: 1 });
      expect(new Set(slots.values()).size).toBe(hand.length);
      const pairs = ["Door", "Dash"].flatMap((name) => {
        const rects = view.hand.filter(({ templateId }) => templateId === name).map(({ id }) => slots.get(id).rect);
        return rects.slice(1).map((rect, place) => [rects[place], rect]);
      });
      expect(knots).toHaveLength(pairs.length);
      for (const [place, [a, b]] of pairs.entries()) {
        const [across, down] = [gap(a, b, "x", "width"), gap(a, b, "y", "height")];
        expect(Math.min(across, down)).toBeLessThan(0);
        const knot = { ...knots[place], width: 0, height: 0 };
        for (const rect of [a, b])
          expect(Math.max(gap(rect, knot, "x", "width"), gap(rect, knot, "y", "height"))).toBeLessThan(40);
      }
    }
});

test.each(SIZES)(
  "at $width x $height, a world with no rules of its own has their token, but a lesson has not",
  (size) => {
    const view = playerView(whiteout, arrange(whiteout, { hand: ["Door", "Dash"] }));
    const trayOf = (coached) => layoutTable(whiteout, view, { size, touch: true, coached, textScale: 1 }).tray;
    expect([false, true].map((coached) => trayOf(coached).map(({ entries }) => entries))).toEqual([[["rules"]], []]);
  },
);

test("six cards that cannot stack are still whole at 1280x720", () => {
  const places = placesOf(layoutOf(0, 6, { size: { width: 1280, height: 720 } }));
  expect(places.map(({ width, height }) => width < height)).toEqual(Array(6).fill(true));
});

test("on a wide table, strips take the height that the bar can spare, and all lie below the play line", () => {
  const [whole, crowded] = [3, 8].map((cards) => layoutOf(0, cards, { size: { width: 1111, height: 777 } }));
  const topOf = (layout) => Math.min(...placesOf(layout).map(({ y }) => y));
  expect(topOf(crowded)).toBeLessThan(topOf(whole) - 40);
  expect(crowded.playLine).toBeLessThan(topOf(crowded));
});
