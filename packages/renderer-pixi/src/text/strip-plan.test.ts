import { expect, test } from "bun:test";
import { hazard, worldWith } from "../../../engine/test/worlds.ts";
import { NO_COUNTERS } from "../face.ts";
import { sheetOf } from "../sheet.ts";
import { estimate } from "./ruler.ts";
import { planStrip } from "./strip-plan.ts";

test("where hooks run together, badges keep their own row and a label stays whole", () => {
  const hurt = { kind: "Damage", amount: 1 };
  const world = worldWith({
    marks: { Wet: { help: "It drips." } },
    templates: { Rock: hazard(2, { onDiscarded: hurt, onEndOfTurn: hurt }) },
  });
  const sheet = { ...sheetOf(world, "Rock"), marks: [["Wet", 2]] };
  const { rows } = planStrip(estimate, world, sheet, { width: 370, height: 105 }, NO_COUNTERS).rules(14, false);
  const [first, ...rest] = rows.map(({ words }) => words.flat().map(({ text }) => text));
  expect(first).toEqual(["2 Wet"]);
  expect(rest.flat()).toContain("End of turn:");
});
