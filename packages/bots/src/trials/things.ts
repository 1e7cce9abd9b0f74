import {
  arrange,
  type Card,
  costOf,
  type GameState,
  rulebookOf,
  THE_WALKER,
  templateOf,
  type World,
} from "@walkers-wake/engine";
import { meanOf } from "../judge/curves.ts";
import { WEIGHTS as W } from "../judge/weights.ts";
import { advantage, type Bench, endingsOf, type Variant } from "./bench.ts";

/** What a thing gained over one trial, in points, and in what share of trials it was still there to gain more. */
export interface Finding {
  readonly gain: number;
  readonly stays: number;
}

const TURNS = 3;
const MOST_SWING = 12;
/** One of a mark may do too little to show. */
const MARKS = 2;

export function worthOver({ gain, stays }: Finding, turns: number): number {
  return gain * (1 + stays * (turns / TURNS - 1));
}

/** Adds a new card, as it would enter the hand, to the end of a pile or to the top of a deck. */
function adding(world: World, templateId: string, to: "hand" | "keepsakes" | "playerTop" | "worldTop"): Variant {
  const [entered] = arrange(world, { hand: [templateId] }).hand;
  return (state) => {
    const id = state.nextId;
    const pile = to.endsWith("Top") ? [{ id, templateId }, ...state[to]] : [...state[to], { ...entered, id }];
    return { ...state, [to]: pile, nextId: id + 1 };
  };
}

function findingOf(
  bench: Bench,
  variants: { tried?: Variant; control?: Variant },
  isStillThere: (state: GameState) => boolean,
): Finding {
  const tried = endingsOf(bench, TURNS, variants.tried);
  return {
    gain: advantage(tried, endingsOf(bench, TURNS, variants.control), MOST_SWING),
    stays: meanOf(tried.map(({ state }) => Number(isStillThere(state)))),
  };
}

/** A Blessing is held in every position already, so it is its loss that is tried. */
export function tryKeepsake(bench: Bench, templateId: string): Finding {
  const { world } = bench.ratings;
  const isIt = (card: Card): boolean => card.templateId === templateId;
  const variants =
    world.templates[templateId]?.kind === "keepsake"
      ? { tried: adding(world, templateId, "keepsakes") }
      : { control: (state: GameState) => ({ ...state, keepsakes: state.keepsakes.filter((card) => !isIt(card)) }) };
  return findingOf(bench, variants, ({ keepsakes, fired }) =>
    keepsakes.some((card) => isIt(card) && !fired.some(({ cardId, lasts }) => lasts && cardId === card.id)),
  );
}

/** One of a mark: on a new card of the template `bearer`, or on the newest card in hand of the kind `bearer`. */
export function tryMark(bench: Bench, name: string, bearer: { templateId: string } | { kind: string }): Finding {
  const { world } = bench.ratings;
  const kind = "kind" in bearer ? bearer.kind : templateOf(world, bearer.templateId).kind;
  const pile = kind === "keepsake" ? "keepsakes" : "hand";
  const control = "templateId" in bearer ? adding(world, bearer.templateId, pile) : undefined;
  const tried: Variant = (from) => {
    const state = control?.(from) ?? from;
    const host = state[pile].findLast((card) => pile !== "hand" || templateOf(world, card.templateId).kind === kind);
    const marked = (card: Card): Card => ({
      ...card,
      marks: { ...card.marks, [name]: (card.marks?.[name] ?? 0) + MARKS },
    });
    return { ...state, [pile]: state[pile].map((card) => (card === host ? marked(card) : card)) };
  };
  const { gain, stays } = findingOf(bench, { tried, control }, (state) =>
    // A hazard's marks go with it, so only those on the player's own things can pay for the rest of the run.
    [state.keepsakes, state.playerDraw, state.playerDiscard].some((cards) => cards.some(({ marks }) => marks?.[name])),
  );
  return { gain: gain / MARKS, stays };
}

/** What one of a mark takes off a hazard's cost, or null if it leaves that alone. A trial would lose so little in its noise. */
export function weighMark(world: World, name: string): Finding | null {
  const state = arrange(world, { hand: [THE_WALKER] });
  const sight = { world, rules: rulebookOf(world, []), state, work: 0 };
  const costWith = (count: number): number => {
    const card = { ...(state.hand[0] as Card), marks: { [name]: count } };
    return costOf({ ...sight, state: { ...state, hand: [card] } }, card);
  };
  const saved = costWith(0) - costWith(1);
  return saved === 0 ? null : { gain: W.progress * saved, stays: 0 };
}

/** The same trials, in a world where one template has no triggers or changes. */
function withoutPowers(bench: Bench, templateId: string): Bench {
  const { world } = bench.ratings;
  const { triggers: _, changes: __, ...bare } = templateOf(world, templateId);
  const templates = { ...world.templates, [templateId]: bare };
  return { ...bench, ratings: { ...bench.ratings, world: { ...world, templates } } };
}

/** How much better it is to draw a card next turn than the one that was coming, or a hazard than its twin with no powers. */
export function tryDrawing(bench: Bench, templateId: string): number {
  const { world } = bench.ratings;
  const isHazard = templateOf(world, templateId).kind === "world";
  const drawing = adding(world, templateId, isHazard ? "worldTop" : "playerTop");
  const control = isHazard ? endingsOf(withoutPowers(bench, templateId), 2, drawing) : endingsOf(bench, 2);
  return advantage(endingsOf(bench, 2, drawing), control, MOST_SWING);
}
