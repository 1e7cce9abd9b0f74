import { expect, test } from "bun:test";
import { hashState, listActions, playBack, Random, seedStream } from "@walkers-wake/engine";
import { ALL_WORLDS, whiteout } from "../../../../engine/test/worlds.ts";
import { newRun } from "../../../test/runs.ts";
import { Run } from "./run.ts";
import { progressSchema, replayOf } from "./story.ts";

test("a subscriber that throws cannot undo or block an action, or silence the next subscriber", () => {
  const errors = [];
  const heard = [];
  const run = newRun(whiteout, "a");
  run.onError = (error) => errors.push(error.message);
  run.subscribe(() => {
    throw new Error("no sound");
  });
  run.subscribe((view) => heard.push(view.turn));
  expect(run.dispatch({ type: "EndTurn" })).toBeNull();
  expect([run.position.view.turn, heard, errors]).toEqual([2, [2], ["no sound"]]);
});

test("a refused action is not logged, and the end of a turn cannot be undone", () => {
  const run = newRun(whiteout, "a");
  expect(run.dispatch({ type: "Choose", picks: [] }).code).toBe("noChoice");
  run.dispatch({ type: "EndTurn" });
  run.undo();
  expect(run.recording.story.actions).toEqual([{ type: "EndTurn" }]);
});

test.each(ALL_WORLDS.map((world) => [world.id, world]))(
  "in %s, undo restores the position before the move, after a reload too, and leaves a log that replays",
  (_, world) => {
    let undos = 0;
    for (let seed = 0; seed < 20; seed++) {
      const random = new Random(seedStream(String(seed), "test"));
      let run = newRun(world, String(seed));
      let beforeMove = run.position;
      while (run.position.view.status === "playing") {
        if (!run.position.view.choice) beforeMove = run.position;
        run.dispatch(random.pick(listActions(run.position.available)));
        if (!run.position.canUndo || random.below(3) > 0) continue;
        if (++undos % 8 === 0) run = new Run(world, progressSchema.parse(JSON.parse(JSON.stringify(run.progress))));
        run.undo();
        expect(run.position).toEqual(beforeMove);
      }
      const replay = replayOf(world, run.recording);
      expect(hashState(playBack(replay).state)).toBe(replay.finalHash);
    }
    expect(undos).toBeGreaterThan(20);
  },
);
