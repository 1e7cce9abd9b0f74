import { afterEach, expect, test } from "bun:test";
import { tool, worldWith } from "../../test/worlds.ts";
import { ruleFor } from "../effects/table.ts";
import { arrange, checkAction } from "../index.ts";

const rule = ruleFor({ kind: "None" });
afterEach(() => void delete rule.canAct);

test("a new effect's canAct sees the whole state, unless it says that it needs less", () => {
  rule.canAct = ({ state }) => state.playerDiscard.length > 0;
  const world = worldWith({ templates: { Stir: tool({ kind: "None" }) } });
  const whyNot = (playerDiscard) => {
    const state = arrange(world, { hand: ["Stir"], playerDiscard });
    return checkAction(world, state, { type: "PlayCard", cardId: state.hand[0].id })?.code;
  };
  expect([whyNot([]), whyNot(["Dash"])]).toEqual(["cannotAct", undefined]);
});
