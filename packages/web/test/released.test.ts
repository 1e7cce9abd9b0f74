import { expect, test } from "bun:test";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { hashJson, hashState, parseReplay } from "@walkers-wake/engine";
import { CHECKSUMS, RELEASED_WORLDS, readPinned, releasedFiles } from "@walkers-wake/worlds/disk";
import { coveredBy } from "../../../tools/release/coverage.ts";
import { migrate } from "../../engine/src/check/migrate.ts";
import { MIGRATIONS } from "../../engine/src/check/migrations.ts";
import { FIXTURES, RELEASES } from "./fixtures.ts";

const GOLDEN = join(import.meta.dir, "../../engine/golden");
const first = RELEASES.find(({ name }) => name === "4aa4924");
const save = await Bun.file(first.save).json();

test.each([
  ["fixture", FIXTURES, 17, "191138b18c9e9c57"],
  ["golden replay", GOLDEN, 3, "e12e6e9a0d2bd39b"],
  ["released world", RELEASED_WORLDS, 7, "bc1bc1f39a459a7b"],
])("no %s has been altered, removed or left off its list of checksums", (_, folder, lines, checksum) => {
  const files = [...new Bun.Glob("**/*").scanSync(folder)].map((path) => path.replaceAll("\\", "/"));
  expect([...readPinned(folder).keys(), CHECKSUMS].sort()).toEqual(files.sort());
  // The list itself only grows: its first lines are the first release's.
  const head = readFileSync(join(folder, CHECKSUMS), "utf8").split("\n").slice(0, lines).join("\n");
  expect(createHash("sha256").update(head).digest("hex").slice(0, 16)).toBe(checksum);
});

test("the site serves every version of a shipped world that a fixture names", () => {
  const worlds = RELEASES.flatMap(({ dump }) => JSON.parse(dump).stores.worlds);
  // One with an add-on pack in it is the player's own.
  const shipped = worlds.filter(([, { entry }]) => entry && !entry.isMod && !entry.world.packs);
  const paths = shipped.map(([hash]) => `released/${hash}.json`);
  expect([paths.length >= 6, [...releasedFiles().keys()]]).toEqual([true, expect.arrayContaining(paths)]);
});

const FIRST_RELEASE = {
  effect: `DealProgress DealProgressScaled DealProgressAll Draw DiscardThenDraw DestroyCardInHand ReturnWorldCards
    ExileTopWorldCards GainCard AddPlayerCardToTop AddWorldCardToDeck AddWorldCardToHand
    AddThreatToWorldDeck OfferBoon Damage DamageScaled Heal GainEnergy LoseEnergy GainHeat GainLight Brace
    ForceDestroy FreezeCards ThawCards BurnForHeat ShiftTimer ShiftAllTimers DestroySelf SurviveWorld
    Sequence Modal None`,
  unlock: `extra-energy extra-hp extra-heat extra-light extra-brace spare-panic deep-breath thrift follow-through
    saved-discard foothold clean-finish wide-grip deck-wrecker deck-sweeper deck-daredevil`,
  depth: "0 1 2 3 4 5",
};

test("the first release's runs resolve each of its effects, play each depth, and catch any unlock that pays double", () => {
  const records = Object.values(save.records);
  const covered = first.runs.flatMap(({ replay }, index) => {
    const [log, { depth }] = [parseReplay(replay).value, records[index]];
    // The first release's depths added threats, and each after the first took 1 max HP.
    const { extraThreats } = log.modifiers;
    const deepen = (plain) => ({ ...plain, extraThreats, extraMaxHp: plain.extraMaxHp - Math.max(0, depth - 1) });
    return coveredBy(log, records[index], deepen);
  });
  // No fixture ends differently if Bide Your Time saves two discards, so a golden replay holds that.
  const patient = parseReplay(JSON.parse(readFileSync(join(GOLDEN, "saved-discards.json"), "utf8"))).value;
  covered.push(...coveredBy(patient, { depth: 0, unlocks: ["saved-discard"] }, (plain) => plain));
  const wanted = Object.entries(FIRST_RELEASE).flatMap(([kind, ids]) => ids.split(/\s+/).map((id) => `${kind} ${id}`));
  expect(wanted).toHaveLength(33 + 16 + 6);
  expect(wanted.filter((goal) => !covered.includes(goal))).toEqual([]);
});

/** The released suspended state, paused on every effect of every released world, with each kind of frame and cause. */
function crowdedState() {
  const { state } = save.current.main.progress;
  const card = { id: 1, templateId: "Door", frozen: 1, progress: 2, timer: 3 };
  const effects = Object.values(save.worlds)
    .flatMap(({ entry }) => Object.values(entry.world.templates).flatMap(Object.values))
    .filter((field) => field.kind);
  const stack = [
    ...effects.map((effect) => ({ kind: "effect", effect, cause: { kind: "hook", hook: "onCleared", card } })),
    { kind: "hit", cardId: 1, strike: { base: 1, bonus: { tag: "Slow", amount: 2 } }, cause: { kind: "card", card } },
    { kind: "hit", cardId: 1, strike: { base: 1 }, cause: { kind: "player" } },
    { kind: "endOfTurn", cardId: 1 },
    { kind: "endOfTurnHooks" },
    { kind: "nextTurn" },
  ];
  return { ...state, stack, choice: { ...state.choice, offer: ["Dash"] } };
}

test("version 1 of a state's hash covers all that the first release held, and no field that is added anywhere", () => {
  const state = crowdedState();
  const grown = JSON.parse(JSON.stringify(state), (_, value) =>
    value?.constructor === Object ? { ...value, added: 1 } : value,
  );
  const today = (stored) => migrate("state", stored, MIGRATIONS);
  expect([hashState(today(state), 1), hashState(today(grown), 1)]).toEqual([hashJson(state), hashJson(state)]);
});
