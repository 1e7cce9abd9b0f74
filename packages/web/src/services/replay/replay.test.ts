import { expect, setDefaultTimeout, test } from "bun:test";
import { listActions, parseReplay, playerView } from "@walkers-wake/engine";
import { accumulate } from "@walkers-wake/progression";
import { versionOf, worldDataRegistry } from "@walkers-wake/worlds";
import { discard } from "../../../../engine/test/play.ts";
import { everything } from "../../../../engine/test/worlds.ts";
import { botRun, newRun } from "../../../test/runs.ts";
import { rollingWinRate } from "../../screens/chronicle/win-rate.ts";
import { Run } from "../run/run.ts";
import { replayOf } from "../run/story.ts";
import { pack, unpack } from "../saves/pack.ts";
import { formatLink, LINK_PREFIX, parseLink } from "./link.ts";
import { Reel } from "./reel.ts";

setDefaultTimeout(60_000);

const entries = [...worldDataRegistry.values()];
const entry = worldDataRegistry.get("whiteout-parking-garage");
const { world } = entry;
const find = async (_, hash) => entries.find((each) => versionOf(each).hash === hash) ?? "version";
const { recording } = botRun(world, "flee", "shared");
const link = await formatLink(entry, recording);

async function linkWith(changes) {
  const data = await unpack(Uint8Array.fromBase64(link.slice(LINK_PREFIX.length), { alphabet: "base64url" }), 1e6);
  return LINK_PREFIX + (await pack({ ...data, ...changes })).toBase64({ alphabet: "base64url" });
}

test("a link gives back the very run", async () => {
  expect(await parseLink(link, find)).toEqual({ entry, recording });
});

test.each([
  [{ rules: 99 }, "newer version of the game"],
  [{ version: 99, extra: true }, "newer version of the game"],
  [{ worldHash: "0" }, "a version of “A World” that this game does not have"],
  [{ finalHash: "0" }, "damaged"],
  [{ actions: [999] }, "damaged"],
  [{ modifiers: { extraMaxHp: 5 } }, "damaged"],
  [{ modifiers: { starterDeck: ["Yeti"] } }, "damaged"],
  [{ padding: " ".repeat(300_000) }, "damaged"],
])("a link is never played wrongly (%#)", async (changes, message) => {
  await expect(parseLink(await linkWith(changes), find)).rejects.toThrow(message);
});

test("a link that was cut short or mistyped is refused", async () => {
  for (const broken of [
    link.slice(0, -20),
    `${link.slice(0, 60)}AAAA${link.slice(64)}`,
    `${LINK_PREFIX}%`,
    LINK_PREFIX,
  ]) {
    await expect(parseLink(broken, find)).rejects.toThrow("damaged");
  }
});

test.each([".", ")", ").", "!?", "%29", "%", "_", "--", ">,", "…", "&from=chat"])(
  "a link with %p after it opens",
  async (tail) => expect((await parseLink(link + tail, find)).recording).toEqual(recording),
);

test("a link that an email has wrapped opens", async () => {
  expect((await parseLink(`${link.slice(0, 70)}%0D%0A${link.slice(70)}`, find)).recording).toEqual(recording);
});

test.each([
  ["world", "the mod “A World”, which is not installed"],
  ["version", "another version of the mod “A World”"],
  ["unreachable", "Go online"],
])("a link to a mod says what is missing: %s", async (missing, message) => {
  const toMod = await linkWith({ info: { ...recording.story.info, isMod: true } });
  await expect(parseLink(toMod, async () => missing)).rejects.toThrow(message);
});

test("taking over at any move gives the true state, so the same moves reach the same end", () => {
  const played = botRun(everything, "random", "take over");
  const { story, finalHash } = played.recording;
  const reel = new Reel(everything, story);
  expect(reel.moves.at(-1).view).toEqual(played.position.view);
  for (let index = 0; index < reel.moves.length - 1; index += 3) {
    reel.seek(index);
    const run = new Run(everything, reel.takeOver());
    expect(run.position.view).toEqual(reel.move.view);
    for (const action of story.actions.slice(reel.move.actions)) run.dispatch(action);
    expect(run.recording).toEqual({ story, finalHash });
  }
});

test("a story whose actions today's rules would refuse can still be watched and taken over, but not shared as if it were current", async () => {
  const story = {
    ...recording.story,
    rulesVersion: 0,
    actions: recording.story.actions.map((action) => (action.cardId ? { ...action, cardId: 999 } : action)),
  };
  const reel = new Reel(world, story);
  expect(reel.moves.map(({ view }) => view)).toEqual(new Reel(world, recording.story).moves.map(({ view }) => view));
  reel.seek(4);
  const run = new Run(world, reel.takeOver());
  expect(playerView(world, run.progress.state)).toEqual(reel.move.view);
  expect(run.dispatch(listActions(run.position.available)[0])).toBeNull();
  expect(parseReplay(replayOf(world, run.recording)).problems[0].message).toContain("rules version 0");
  await expect(parseLink(await formatLink(entry, run.recording), find)).rejects.toThrow("another version of the rules");
});

test("an undone action does not count in the statistics", () => {
  const run = Array.from({ length: 20 }, (_, seed) => newRun(world, String(seed))).find(
    ({ position }) => position.view.hand[0].templateId === "Powder Drift",
  );
  run.dispatch(discard("Powder Drift")(run.position.view));
  expect(accumulate(run.position.log).counters.hazardsDiscarded).toBe(1);
  run.undo();
  expect(accumulate(run.position.log).counters.hazardsDiscarded).toBe(0);
});

test("the chart's win rate is over the last ten runs", () => {
  const records = Array.from({ length: 12 }, (_, index) => ({ id: 12 - index, outcome: index >= 10 ? "won" : "lost" }));
  expect(rollingWinRate(records)[1]).toEqual([100, 100, 67, 50, 40, 33, 29, 25, 22, 20, 10, 0]);
});

test("a run that is taken over starts with no hints counted", () => {
  const { story } = recording;
  const reel = new Reel(world, { ...story, info: { ...story.info, hints: 4 } });
  expect(reel.takeOver().story.info).toEqual(story.info);
});
