import { expect, test } from "bun:test";
import { migrate } from "./migrate.ts";

test("each step reaches every part that it names, inner parts first, and leaves the rest", () => {
  const heal = (amount) => ({ kind: "Heal", amount });
  const stored = (amount, modifiers, more) => ({
    note: { modifiers: { thrift: 1 } },
    states: [{ modifiers, choice: null, stack: [{ effect: heal(amount) }], ...more }],
    world: { templates: { Rest: { effect: { kind: "Sequence", steps: [heal(amount)] } } } },
  });
  const steps = [
    {
      modifiers: ({ thrift }) => ({ keepsakes: thrift ? ["Thrift"] : [] }),
      state: (old) => ({ ...old, kept: old.modifiers.keepsakes.length }),
      effect: (old) => (old.kind === "Heal" ? heal(old.amount + 1) : old),
    },
    { effect: (old) => (old.kind === "Heal" ? heal(old.amount * 10) : old) },
  ];
  expect(migrate({ states: ["state"], world: "world" }, stored(1, { thrift: 1 }), steps)).toEqual(
    stored(20, { keepsakes: ["Thrift"] }, { kept: 1 }),
  );
});
