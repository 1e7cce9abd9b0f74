import { expect, test } from "bun:test";
import { compileScenario } from "@walkers-wake/worlds";
import * as fc from "fast-check";
import { act, END_TURN, pick, play } from "../../test/play.ts";
import { hazard, seq, tool, whiteout, worldWith } from "../../test/worlds.ts";
import {
  advance,
  arrange,
  availableActions,
  checkState,
  checkTemplate,
  formatLine,
  glossaryOf,
  narrate,
  playerEvents,
  playerView,
  preview,
  previewText,
  revealsAnything,
  sampleState,
  templateSchema,
} from "../index.ts";

const hurt = { kind: "Damage", amount: 2 };
const world = worldWith({
  templates: {
    Egg: hazard(3, { timer: 2, onHatch: { kind: "AddWorldCardToHand", template: "Chick" } }),
    Chick: hazard(1, { onEndOfTurn: hurt }),
    Fuse: hazard(3, { timer: 2, onHatch: { kind: "None" } }),
    Cocoon: hazard(3, { keywords: ["Concealed:2"], timer: 3, onHatch: hurt }),
    Stone: hazard(3, { keywords: ["Concealed:2"] }),
    Candle: tool({ kind: "ShiftTimer", by: -1 }),
    Oven: tool({ kind: "ShiftAllTimers", by: -1 }),
    Lamp: tool({ kind: "GainLight", amount: 2 }),
  },
});

test("a timer of N hatches as the Nth turn ends", () =>
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 12 }), (timer) => {
      const start = arrange(world, { hand: [{ card: "Fuse", timer }, "Shove"], playerDraw: ["Summon Door"] });
      const { events } = act(world, start, ...Array(timer).fill(END_TURN));
      const hatch = events.findIndex(({ type }) => type === "HazardHatched");
      expect(events.slice(0, hatch).filter(({ type }) => type === "TurnEnded")).toHaveLength(timer);
      expect(hatch).toBeGreaterThan(0);
    }),
    { seed: 1, numRuns: 20 },
  ));

test.each([
  ["at rest", []],
  ["as the turn ends", [END_TURN]],
  ["as every timer is hastened", [play("Oven")]],
])("nothing tells whether a concealed hazard has a timer %s", (_, actions) => {
  const [timed, plain] = ["Cocoon", "Stone"].map((held) => {
    const start = arrange(world, { hand: [held, "Oven", "Candle"] });
    const outcome = act(world, start, ...actions);
    const { state, events } = outcome;
    const canUndo = !revealsAnything(world, start, outcome);
    return [playerView(world, state), playerEvents(world, start, events), availableActions(world, state), canUndo];
  });
  expect(timed).toEqual(plain);
});

test("a concealed timer runs unseen, and Light shows what is left of it", () => {
  const { state } = act(world, arrange(world, { hand: ["Cocoon", "Oven", "Lamp"] }), play("Oven"), play("Lamp"));
  expect(playerView(world, state).hand).toMatchObject([{ templateId: "Cocoon", timer: 2 }]);
});

test("a concealed hazard hatches before an older one that is seen", () => {
  const hand = ["Egg", "Cocoon"].map((card) => ({ card, timer: 1 }));
  const { events } = act(world, arrange(world, { hand: [...hand, "Oven"] }), play("Oven"));
  expect(events.slice(-2).map(({ cause }) => cause.card.templateId)).toEqual(["Cocoon", "Egg"]);
});

test("samples guess at a concealed timer, and a preview allows for its running out", () => {
  const view = playerView(world, arrange(world, { hand: ["Stone", "Shove"] }));
  const timers = Array.from({ length: 40 }, (_, seed) => sampleState(world, view, seed).hand[0].timer);
  expect(new Set(timers)).toEqual(new Set([undefined, 1, 2, 3]));
  expect(preview(world, view, [END_TURN]).outlooks).toContainEqual(
    expect.objectContaining({ kind: "counter", detail: "hp", min: -2, max: 0 }),
  );
});

test("previews tell of a hatch and of what it does", () => {
  const state = arrange(world, { hand: [{ card: "Egg", timer: 1 }, "Fuse", "Candle"], worldDraw: ["The Walker"] });
  const view = playerView(world, state);
  const told = (...actions) => formatLine(previewText(preview(world, view, actions)));
  expect(told(END_TURN)).toBe("−2 HP, Egg hatches, Chick in hand");
  expect(told(play("Candle")(state), pick("Egg")(state))).toBe("Egg hatches, Chick in hand");
  expect(told(play("Candle")(state), pick("Fuse")(state))).toBe("hastens a timer by 1");
});

test.each([
  ["Egg", "Hatched: Egg.", "Egg hatches"],
  ["Fuse", "Left as its Timer ran out: Fuse.", "Fuse leaves"],
])("the log and the preview use %s's own word for its timer running out", (card, logged, foreseen) => {
  const state = arrange(world, { hand: [{ card, timer: 1 }, "Candle"], worldDraw: ["The Walker"] });
  const event = advance(world, state, END_TURN).events.find(({ type }) => type === "HazardHatched");
  expect(narrate(world, event)).toBe(logged);
  expect(formatLine(previewText(preview(world, playerView(world, state), [END_TURN])))).toContain(foreseen);
  expect(narrate(world, { ...event, card: { id: 1, templateId: null } })).toBe(
    "A Timer ran out on a concealed hazard.",
  );
});

test.each(["Egg", "Candle"])("the glossary of %s explains timers once", (id) => {
  expect(glossaryOf(world, id).filter(([word]) => word.startsWith("Timer"))).toHaveLength(1);
});

test.each([
  [hazard(1, { timer: 2 }), "error", 'needs "onHatch"'],
  [hazard(1, { onHatch: hurt }), "error", 'needs a "timer"'],
  [tool({ kind: "AddWorldCardToHand", template: "Shove" }), "error", "a hazard is needed"],
  [hazard(1, { timer: 1, onHatch: hurt, onEndOfTurn: hurt }), "warning", "runs out before this hook"],
  [hazard(1, { timer: 2, onHatch: seq(hurt, { kind: "DestroySelf" }) }), "warning", "DestroySelf does nothing"],
])("a mistake with a timer is named (%#)", (template, severity, message) => {
  const problems = checkTemplate(world, templateSchema.parse(template));
  expect(problems).toMatchObject([{ severity, message: expect.stringContaining(message) }]);
});

test("shifting by 0 is an error, and shifting in a world with no timer is a warning", () => {
  expect(templateSchema.safeParse(tool({ kind: "ShiftTimer", by: 0 })).success).toBe(false);
  expect(checkTemplate(whiteout, world.templates.Oven)).toMatchObject([{ severity: "warning" }]);
});

test("a stored state or a scenario cannot put a timer on a card that has none", () => {
  const start = { hand: [{ card: "Shove", timer: 1 }] };
  const refused = [{ message: '"Shove" has no timer' }];
  expect(checkState(world, arrange(world, start))).toMatchObject(refused);
  expect(compileScenario({ name: "a", world: "b", start }, () => world).problems).toMatchObject(refused);
});
