import { expect, test } from "bun:test";
import { formatLine, hitText, previewPhrases, Random, seedStream } from "@walkers-wake/engine";
import { tally } from "../../../../engine/src/view/figures.ts";
import { ALL_WORLDS } from "../../../../engine/test/worlds.ts";
import { BELL } from "../../../test/diving-bell.ts";
import { generateWorld } from "../../../test/generated.ts";
import { newRun } from "../../../test/runs.ts";
import { barLines, branchWording, sharedPhrases } from "./bar.ts";
import { Controls } from "./controls.ts";
import { isApart } from "./move.ts";
import { describe as describeMove, moveInHand, notesOf } from "./wording.ts";

const AT = { x: 0, y: 0 };

/** Each gets ready as a player would, and gives the move that is then on show for its input, and the input. */
const INPUTS = [
  function click(controls, { id }) {
    controls.point(id);
    return [controls.targets.get(id) ?? moveInHand(controls), () => controls.press(id)];
  },
  function tap(controls, { id }) {
    controls.point(null);
    return [controls.targets.get(id) ?? moveInHand(controls), () => controls.press(id, true)];
  },
  function drag(controls, { id }, random) {
    const over = random.pick([null, ...controls.run.position.view.hand.map((card) => card.id)]);
    controls.hold(id, AT, over);
    return [moveInHand(controls), () => controls.drop(over, true)];
  },
  function discardKey(controls, { id }) {
    controls.point(id);
    return [moveInHand(controls), () => controls.take({ type: "DiscardHazard", cardId: controls.subject?.id })];
  },
  function confirm(controls, _, random) {
    const move = controls.branches.size > 0 ? random.pick([...controls.branches.values()]) : null;
    const { choice } = controls.run.position.view;
    if (choice?.kind === "pile") controls.toggle(random.pick(choice.options));
    if (move) return [move, () => controls.attempt(move)];
    return [controls.answering(controls.picked), () => choice && controls.answer(controls.picked)];
  },
];

/** All the words that the table has up. */
function wordsOf(controls) {
  const notes = [...notesOf(controls).values()].flatMap(({ verdict, details }) => [verdict, details]);
  const branches = [...controls.branches].flatMap(([branch, move]) => branchWording(controls, branch, move));
  const { choice } = controls.run.position.view;
  const picked = choice?.kind === "pile" ? [describeMove(controls, controls.answering(controls.picked))] : [];
  const shared = choice?.kind === "branch" && isApart(choice) ? sharedPhrases(controls) : [];
  const words = [...barLines(controls), ...notes, ...branches, ...shared, ...picked].map(formatLine).join("\n");
  // A branch's own "Lose 2 HP." says −2 HP.
  const signed = branches.map((text) =>
    formatLine(text)
      .replace(/(Gain|Heal) /g, "+")
      .replaceAll("Lose ", "−"),
  );
  return [words, ...signed].join("\n").toLowerCase();
}

function expectAsForeseen(world, { foreseen }, events, betweenTurns) {
  const happened = tally(world, events, betweenTurns);
  const ranges = new Map(foreseen.outlooks.map((outlook) => [`${outlook.kind} ${outlook.detail ?? ""}`, outlook]));
  const surprises = [...happened.keys(), ...ranges.keys()].filter((key) => {
    const [{ min = 0, max = 0 } = {}, amount] = [ranges.get(key), happened.get(key)?.[1] ?? 0];
    return amount < min || amount > max;
  });
  expect(surprises).toEqual([]);
}

/** Each thing that is sure to happen was put in words, and so was each hit. A cost or a gain may be read off a card. */
function expectSaid(words, foresight, { actions, foreseen }) {
  const told = foresight.of(actions, actions.length > 1 && actions[0].type === "PlayCard" ? 1 : 0);
  const unsaidOf = (phrases) =>
    phrases
      .map((phrase) => formatLine(phrase).toLowerCase())
      .filter((text) => !words.includes(text) && !/^(gain |−\d energy$)/.test(text));
  // The verdict may be on any one of the hazards that are hit, and then says that it is cleared.
  const isSaidWith = (hit) => unsaidOf([...previewPhrases({ ...told, hit }), hitText(hit)]).length === 0;
  const unsaid = unsaidOf([
    ...(told.hits.some(isSaidWith) ? [] : previewPhrases(told)),
    ...(foreseen.hit ? [hitText(foreseen.hit)] : []),
  ]);
  expect(unsaid).toEqual([]);
}

/** Makes random inputs over some runs, checks each against what was on show for it, and counts the moves in `made`. */
function playByInputs(world, runs, inputs, made) {
  for (let seed = 0; seed < runs; seed++) {
    const random = new Random(seedStream(String(seed), "controls"));
    const controls = new Controls(newRun(world, String(seed)), () => {});
    const { run } = controls;
    for (let count = 0; count < inputs && run.position.view.status === "playing"; count++) {
      const { view, available } = run.position;
      if (view.choice?.offer) controls.answer(view.choice.options.slice(0, Math.max(1, view.choice.min)));
      else if (available.canEndTurn && available.playable.length === 0) controls.take({ type: "EndTurn" });
      if (controls.risk) controls.resolveRisk(true);
      if (view !== run.position.view) continue;
      controls.tell(null);
      const [move, input] = random.pick(INPUTS)(controls, random.pick([...view.hand, {}]), random);
      const [words, { foresight }, { actions, log }] = [wordsOf(controls), controls, run.progress.story];
      input();
      const wasAsked = controls.risk !== null;
      if (wasAsked) controls.resolveRisk(true);
      const done = run.progress.story.actions.slice(actions.length);
      if (done.length === 0) continue;
      made.moves++;
      made.answered += done.length - 1;
      expect(done).toEqual(move.actions.slice(0, move.foreseen.isPartial ? done.length : undefined));
      expect(wasAsked || run.position.view.status !== "lost").toBe(true);
      expectSaid(words, foresight, move);
      // A preview looks past a boon, where the move itself stops.
      if (!move.foreseen.isPartial && !run.position.view.choice?.offer)
        expectAsForeseen(world, move, run.position.log.slice(log.length), view.betweenTurns);
    }
  }
}

test.each([...ALL_WORLDS, BELL.world].map((world) => [world.id, world]))(
  "in %s, one input does just what was previewed",
  (_, world) => {
    const made = { moves: 0, answered: 0 };
    playByInputs(world, 12, 160, made);
    expect(made.moves).toBeGreaterThan(150);
    expect(made.answered).toBeGreaterThan(20);
  },
  60_000,
);

test("in generated worlds, one input does just what was previewed", () => {
  const made = { moves: 0, answered: 0 };
  for (let seed = 0; seed < Number(process.env.WORLDS ?? 24); seed++) playByInputs(generateWorld(seed), 1, 60, made);
  expect(made.moves).toBeGreaterThan(100);
}, 600_000);
