import type { Filter, Moment } from "../language/amount.ts";
import type { Change, Trigger } from "../language/powers.ts";
import { COUNTER_MOMENTS, type Host, kindsAt, kindsChanged } from "../language/subjects.ts";
import type { Reason } from "./finding.ts";
import { errorAt, type Problem } from "./problem.ts";

function testsNoCard(what: string, fix: string): Problem {
  return errorAt(["where"], `"where" tests a card, and ${what} is about none. ${fix}`, ["filterWithoutCard"]);
}

const USE_WHEN = 'Use "when" for a condition';

/** The fields that narrow the moment of a trigger, or of a count of `Times`. */
export function checkMoment(moment: Moment, fields: { counter?: string; where?: Filter }): Problem[] {
  const problems: Problem[] = [];
  if (fields.counter !== undefined && !COUNTER_MOMENTS.includes(moment))
    problems.push(
      errorAt(["counter"], `Only "rise" and "fall" have a "counter", and this is "${moment}". Remove it`, [
        "counterWithoutMove",
      ]),
    );
  if (fields.where && kindsAt(moment).length === 0)
    problems.push(testsNoCard(`"${moment}"`, "on" in fields ? USE_WHEN : "Remove it"));
  return problems;
}

function whyNoCount(host: Host, trigger: Trigger): Reason | null {
  const { on, where } = trigger;
  if (!("kind" in host))
    return [
      "only a card or a keepsake can show its count. Put the trigger on one, or count with a counter of your own",
      ["countNotShown"],
    ];
  if (host.triggers?.find(({ every }) => every) !== trigger)
    return ["a card or a keepsake shows only one count. Count the other with a mark of your own", ["secondCount"]];
  if (on === "worldStart") return ["a world starts only once. Remove it", ["startsOnce"]];
  return where?.self && on !== "hit"
    ? [
        `a card loses its count as it leaves the hand, so its own "${on}" never adds up. Count with a mark that "stays"`,
        ["countLost"],
      ]
    : null;
}

export function checkTrigger(host: Host, trigger: Trigger): Problem[] {
  const why = trigger.every && whyNoCount(host, trigger);
  return [
    ...checkMoment(trigger.on, trigger),
    ...(why ? [errorAt(["every"], `"every" cannot stand here: ${why[0]}`, why[1])] : []),
  ];
}

export function checkChange(change: Change): Problem[] {
  const { of, forbids, where } = change;
  const [sum] = (["by", "times", "max"] as const).filter((field) => change[field] !== undefined);
  if (of && forbids)
    return [errorAt(["forbids"], 'A change has "of" or "forbids", and not both. Write two changes', ["changeAndBan"])];
  if (forbids)
    return sum
      ? [errorAt([sum], `A change that forbids has no number to change. Remove "${sum}"`, ["banWithNumber", sum])]
      : [];
  if (!of) return [errorAt([], 'A change needs "of", the number that it changes, or "forbids"', ["emptyChange"])];
  return [
    ...(sum ? [] : [errorAt([], `This leaves "${of}" as it is. Add "by", "times" or "max"`, ["idleChange"])]),
    ...(where && kindsChanged(change).length === 0 ? [testsNoCard(`a change of "${of}"`, USE_WHEN)] : []),
  ];
}
