import { ACT_COUNT, errorAt, followedBy, type Problem, under } from "@walkers-wake/engine";
import { type Feat, MAX_DEPTH } from "@walkers-wake/progression";
import { HINTS } from "../messages/hints.ts";
import { OF_WORLD } from "../messages/world.ts";
import { nearest } from "./hints.ts";

type Condition = Feat["conditions"][number];

/** Each outcome, by the words that an author may write for it. */
const OUTCOMES: Readonly<Record<string, readonly string[]>> = {
  won: ["win", "victory", "success"],
  lost: ["lose", "loss", "defeat", "death", "died"],
  abandoned: ["quit"],
};

/** Every other number is a count, from 0 up. */
const RANGES: Readonly<Record<string, readonly [number, number]>> = { act: [1, ACT_COUNT], depth: [0, MAX_DEPTH] };

function checkWord({ statId, operator, value }: Condition): Problem[] {
  if (operator !== "is") return [errorAt(["operator"], OF_WORLD.unordered(statId))];
  if (statId !== "outcome" || Object.hasOwn(OUTCOMES, value)) return [];
  const word = nearest(String(value), Object.entries(OUTCOMES).flat(2));
  const meant = Object.entries(OUTCOMES).find((words) => word && words.flat().includes(word))?.[0];
  const fix = meant ? HINTS.write(meant) : HINTS.useOneOf(Object.keys(OUTCOMES));
  return [errorAt(["value"], followedBy(OF_WORLD.unknownOutcome(JSON.stringify(value)), fix))];
}

/** The whole numbers that meet all of these, which are of one stat. */
function rangeOf(statId: string, conditions: readonly Condition[]): [least: number, most: number] {
  const [least, most] = RANGES[statId] ?? [0, Number.POSITIVE_INFINITY];
  const bounds = (other: Condition["operator"]): number[] =>
    conditions.flatMap(({ operator, value }) => (operator !== other && typeof value === "number" ? value : []));
  return [Math.ceil(Math.max(least, ...bounds("lte"))), Math.floor(Math.min(most, ...bounds("gte")))];
}

function checkCondition(condition: Condition, earlier: readonly Condition[]): Problem[] {
  const { statId, value } = condition;
  const clash = errorAt(["value"], OF_WORLD.clashingConditions(statId));
  if (statId === "outcome" || statId === "worldId") {
    const own = checkWord(condition);
    return own.length === 0 && earlier.some((each) => each.value !== value) ? [clash] : own;
  }
  if (typeof value === "string") {
    const fix = Number.isFinite(Number(value)) ? HINTS.removeQuotes : HINTS.writeNumber;
    return [errorAt(["value"], followedBy(OF_WORLD.textForNumber(statId, value), fix))];
  }
  const isEmpty = ([least, most]: readonly [number, number]): boolean => least > most;
  if (!isEmpty(rangeOf(statId, [condition]))) return isEmpty(rangeOf(statId, [...earlier, condition])) ? [clash] : [];
  const [least, most] = rangeOf(statId, []);
  const message = Number.isFinite(most) ? OF_WORLD.outOfRange(statId, least, most) : OF_WORLD.belowRange(statId, least);
  return [errorAt(["value"], message)];
}

/** The first condition of each stat of each feat that no run could meet. The evaluator would fail it in silence. */
export function findUnearnable(feats: readonly Feat[]): Problem[] {
  return feats.flatMap(({ conditions }, index) =>
    [...Map.groupBy(conditions, ({ statId }) => statId).values()].flatMap((same) =>
      same
        .flatMap((each, count) =>
          under([index, "conditions", conditions.indexOf(each)], checkCondition(each, same.slice(0, count))),
        )
        .slice(0, 1),
    ),
  );
}
