import { expect, test } from "bun:test";
import { formatLine, runModifiersSchema } from "@walkers-wake/engine";
import * as fc from "fast-check";
import {
  activate,
  activeWeight,
  atDepth,
  buildRunModifiers,
  buy,
  DESTINY_BUDGET,
  deactivate,
  isDeck,
  loadout,
  NEW_PROFILE,
  UNLOCK_CATALOG,
  unlockText,
} from "../index.ts";

const byId = (id) => UNLOCK_CATALOG.find((unlock) => unlock.id === id);
const words = (lines) => lines.map(formatLine).join(" ");

test("there are at least 12 Blessings and 3 decks, each of which changes something and says what", () => {
  expect(UNLOCK_CATALOG.filter((unlock) => !isDeck(unlock)).length).toBeGreaterThanOrEqual(12);
  expect(UNLOCK_CATALOG.filter(isDeck)).toHaveLength(3);
  const texts = UNLOCK_CATALOG.map((unlock) => words(unlockText(unlock)));
  expect(new Set(["", ...texts]).size).toBe(UNLOCK_CATALOG.length + 1);
  expect(words(unlockText(byId("foothold")))).toBe("Hazards keep up to 2 Progress between turns.");
});

test("whatever is pressed, fragments are conserved, the weight stays within 5, and one deck at most is active", () => {
  const step = fc.tuple(fc.constantFrom(buy, buy, activate, deactivate), fc.constantFrom(...UNLOCK_CATALOG));
  fc.assert(
    fc.property(fc.nat(400), fc.array(step, { maxLength: 60, size: "max" }), (fragments, steps) => {
      const profile = steps.reduce((next, [press, unlock]) => press(next, unlock, UNLOCK_CATALOG), {
        ...NEW_PROFILE,
        fragments,
      });
      expect(profile.fragments).toBeGreaterThanOrEqual(0);
      expect(profile.fragments + profile.owned.reduce((sum, id) => sum + byId(id).cost, 0)).toBe(fragments);
      expect(new Set(profile.owned).size).toBe(profile.owned.length);
      expect(activeWeight(profile, UNLOCK_CATALOG)).toBeLessThanOrEqual(DESTINY_BUDGET);
      expect(profile.active.filter((id) => isDeck(byId(id))).length).toBeLessThanOrEqual(1);
      expect(loadout(profile, UNLOCK_CATALOG).sort()).toEqual(profile.active.toSorted());
      expect(
        runModifiersSchema.safeParse(atDepth(buildRunModifiers(profile.active, UNLOCK_CATALOG), 5, {})).success,
      ).toBe(true);
    }),
    { seed: 1 },
  );
});

test("a purchase is active at once if it fits, and owned either way", () => {
  const profile = ["wide-grip", "foothold"].reduce((next, id) => buy(next, byId(id), UNLOCK_CATALOG), {
    ...NEW_PROFILE,
    fragments: 100,
  });
  expect(profile).toMatchObject({ owned: ["wide-grip", "foothold"], active: ["wide-grip"] });
});

test("a run does not start with what is not owned, not known or too heavy", () => {
  const profile = {
    ...NEW_PROFILE,
    owned: ["foothold", "wide-grip", "gone"],
    active: ["extra-hp", "foothold", "wide-grip", "gone"],
  };
  expect(loadout(profile, UNLOCK_CATALOG)).toEqual(["foothold"]);
});
