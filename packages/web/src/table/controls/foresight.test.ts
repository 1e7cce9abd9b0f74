import { expect, test } from "bun:test";
import { arrange, playerView } from "@walkers-wake/engine";
import { everything, hazard, seq, worldWith } from "../../../../engine/test/worlds.ts";
import { Foresight } from "./foresight.ts";

test("a fatal step that waits behind a boon is foreseen", () => {
  const boon = { kind: "OfferBoon", setId: "tools", offeredCount: 2, chooseCount: 1 };
  const Bait = hazard(1, { onEndOfTurn: seq(boon, { kind: "Damage", amount: 10 }) });
  const world = worldWith({ ...everything, templates: { ...everything.templates, Bait } });
  const view = playerView(world, arrange(world, { hand: ["Bait", "Explore"] }));
  expect(new Foresight(world, view).of([{ type: "EndTurn" }]).loses).toBe("surely");
});
