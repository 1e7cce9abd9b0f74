import { Random, seedStream } from "@walkers-wake/engine";
import {
  type Atlas,
  type Door,
  deckCards,
  type Facts,
  isKeepsake,
  type JourneyQuestion,
  listPicks,
  type Pick,
  stepsAt,
  THE_WAKE,
} from "@walkers-wake/journey";
import { appraisalOf } from "./worth/appraise.ts";
import { baseId, buildsOf, buildsServed } from "./worth/kit.ts";
import { memoryGain, type Outlook, reworkGain, stepsGain, stopGain, takeGain } from "./worth/prospects.ts";

/** How a Journey's questions are answered: `measured`, `random`, `none`, or the name of a build. */
export type DraftPolicy = string;
export const [DEFAULT_DRAFT, RANDOM_DRAFT, NO_DRAFT] = ["measured", "random", "none"];

export function draftsOf(atlas: Atlas): DraftPolicy[] {
  return [DEFAULT_DRAFT, RANDOM_DRAFT, NO_DRAFT, ...buildsOf(atlas)];
}

export interface RankedPick {
  readonly pick: Pick;
  /** In points over the rest of the Journey, where a point is about 1 HP. Only differences within a question mean anything. */
  readonly gain: number;
}

/** The cards from outside its build that a Pack may have room for. */
const SPLASH = 2;

function wantedBy(atlas: Atlas, { pack }: Facts, draft: DraftPolicy): Outlook["wants"] {
  if (!buildsOf(atlas).includes(draft)) return () => draft !== NO_DRAFT;
  const isOwn = (id: string): boolean => buildsServed(atlas, id).includes(draft);
  const outsiders = pack.filter((id) => baseId(atlas, id) in atlas.wares && !isOwn(id));
  return (id) => isKeepsake(atlas, id) || isOwn(id) || outsiders.length < SPLASH;
}

function doorGain(outlook: Outlook, facts: Facts, door: Door): number {
  const { worth } = outlook;
  return (
    (door.world === THE_WAKE ? 0 : worth.world(door.world) + memoryGain(outlook, facts, door.world)) +
    door.omens.reduce((sum, omen) => sum + worth.omen(omen), 0) +
    (door.stop ? stopGain(outlook, { ...facts, ahead: door }, door.stop) : 0)
  );
}

function gainBy(outlook: Outlook, facts: Facts, question: JourneyQuestion, pick: Pick): number {
  const { atlas, worth } = outlook;
  const option = pick.option ?? 0;
  switch (question.kind) {
    case "deck":
      return worth.kit({ ...facts, pack: deckCards(atlas, question.options[option] as string) });
    case "scene":
      return stepsGain(outlook, facts, stepsAt(atlas, question, option));
    case "offer":
      return takeGain(outlook, facts, question, pick);
    case "rework":
      return reworkGain(outlook, facts, question.how, question.options[option] as string);
    case "door":
      return doorGain(outlook, facts, question.options[option] as Door);
    case "enter":
      return 0;
  }
}

/** The answers that a policy would consider, best first. It reads only the facts, which hold nothing hidden. */
export function rankPicks(atlas: Atlas, facts: Facts, draft: DraftPolicy = DEFAULT_DRAFT): RankedPick[] {
  const { question } = facts;
  if (!question) return [];
  const outlook = { atlas, worth: appraisalOf(atlas, facts), wants: wantedBy(atlas, facts, draft) };
  const all = listPicks(atlas, facts);
  const open = all.filter(({ option }) => {
    if (option === null) return true;
    if (question.kind === "deck" && buildsOf(atlas).includes(draft))
      return atlas.rules.decks[question.options[option] as string]?.build === draft;
    return question.kind !== "offer" || outlook.wants(question.options[option] as string);
  });
  const ranked = (open.length > 0 ? open : all)
    .map((pick) => ({ pick, gain: gainBy(outlook, facts, question, pick) }))
    .sort((a, b) => b.gain - a.gain);
  // A build takes one of its own whenever that beats a pass.
  const favoured = ranked.filter(
    ({ pick, gain }) =>
      question.kind === "offer" &&
      gain > 0 &&
      buildsServed(atlas, question.options[pick.option ?? -1] ?? "").includes(draft),
  );
  return favoured.length > 0 ? favoured : ranked;
}

/** A question must be open. The dice of `random` are hashed from the facts, as the seed is hidden. */
export function choosePick(atlas: Atlas, facts: Facts, draft: DraftPolicy): Pick {
  if (draft !== RANDOM_DRAFT) return (rankPicks(atlas, facts, draft)[0] as RankedPick).pick;
  const { question, pack, keepsakes, route } = facts;
  const dice = new Random(seedStream(JSON.stringify([question, pack, keepsakes, route]), "draft"));
  // The option first, so that one with many ways to swap it in is no likelier than a pass.
  const picks = listPicks(atlas, facts);
  const option = dice.pick([...new Set(picks.map((pick) => pick.option))]);
  return dice.pick(picks.filter((pick) => pick.option === option));
}
