import { expect, test } from "bun:test";
import { advanceJourney, journeyView, playJourneyBack, resampleJourney } from "@walkers-wake/journey";
import { doomedAtlas as atlas, blunder, DOOMED } from "../../../journey/test/doom.ts";
import { reach } from "../../../journey/test/play.ts";
import { finish } from "../../test/finish.ts";
import { blamed, costliest, journeyHintFor, momentsOf, proveDailyJourney, reviewJourney } from "../index.ts";

/** The first test to ask waits for the bot to measure the cards. */
const SLOW = 120_000;

test.each(Object.keys(DOOMED))(
  "a post-mortem blames a ruinous %s, and neither another pick nor the turn in which it told",
  (kind) => {
    const moments = momentsOf(atlas, blunder(DOOMED[kind]()));
    const { picks, turns } = finish(reviewJourney(atlas, moments));
    const [blame, ...others] = blamed(picks);
    expect([moments.picks[blame.place].at, blame.tally.winsFromEnd, others]).toEqual([0, 0, []]);
    expect(blame.better.option).not.toBe(0);
    expect([turns.length, costliest(turns, 3)]).toEqual([1, []]);
  },
  SLOW,
);

test(
  "a post-mortem blames the turn that passed up a sure win",
  () => {
    const wake = advanceJourney(atlas, DOOMED.route(), { type: "Pick", option: 1 }).state;
    const strides = blunder({ ...wake, run: { ...wake.run, hp: 1 } });
    const moments = momentsOf(atlas, strides);
    const { turns } = finish(reviewJourney(atlas, moments));
    expect(moments.turns.map(({ from }) => from)).toEqual([...strides.keys()]);
    expect(costliest(turns, 3).length).toBeGreaterThan(0);
  },
  SLOW,
);

test(
  "a post-mortem that is taken up again comes to the same",
  () => {
    const moments = { ...momentsOf(atlas, blunder(DOOMED.route())), turns: [] };
    const steps = [...reviewJourney(atlas, moments)];
    expect(finish(reviewJourney(atlas, moments, structuredClone(steps.at(-4))))).toEqual(steps.at(-1));
  },
  SLOW,
);

test("a post-mortem is told nothing of the seed, or of the order of the cards", () => {
  const draft = reach(({ question }) => question?.from === "bag", { patience: 80 }, atlas);
  const [one, other] = [draft, resampleJourney(atlas, draft, "other")].map((before) => {
    const action = { type: "Pick", option: null };
    return [{ before, action, after: advanceJourney(atlas, before, action).state }];
  });
  expect(one).not.toEqual(other);
  expect(momentsOf(atlas, one).picks).toHaveLength(1);
  expect(momentsOf(atlas, one)).toEqual(momentsOf(atlas, other));
});

test(
  "a hint steers clear of a ruinous pick, and its moves in the Wake are legal and win",
  () => {
    for (const position of Object.values(DOOMED)) {
      let state = position();
      expect(journeyHintFor(atlas, journeyView(atlas, state))[0].option).not.toBe(0);
      while (state.status === "playing")
        for (const action of journeyHintFor(atlas, journeyView(atlas, state)))
          ({ state } = advanceJourney(atlas, state, action));
      expect(state.status).toBe("won");
    }
  },
  SLOW,
);

test(
  "a daily Journey's proof wins that very Journey when it is played back, with nothing locked",
  () => {
    const proof = finish(proveDailyJourney(atlas, "2027-03-04"));
    expect([playJourneyBack({ ...proof, atlas }).state.status, proof.setup.locked]).toEqual(["won", []]);
  },
  SLOW,
);
