import type { Filter, Moment } from "../language/amount.ts";
import type { Change, Trigger } from "../language/powers.ts";
import { COUNTER_MOMENTS, type Host, kindsAt, kindsChanged } from "../language/subjects.ts";
import type { Reason } from "./finding.ts";
import { OF_RULES } from "./messages.ts";
import { errorAt, type Problem } from "./problem.ts";

function testsNoCard(message: string): Problem {
  return errorAt(["where"], message, ["filterWithoutCard"]);
}

/** The fields that narrow the moment of a trigger, or of a count of `Times`. */
export function checkMoment(moment: Moment, fields: { counter?: string; where?: Filter }): Problem[] {
  const problems: Problem[] = [];
  if (fields.counter !== undefined && !COUNTER_MOMENTS.includes(moment))
    problems.push(errorAt(["counter"], OF_RULES.counterWithoutMove(moment), ["counterWithoutMove"]));
  if (fields.where && kindsAt(moment).length === 0)
    problems.push(
      testsNoCard("on" in fields ? OF_RULES.triggerWithoutCard(moment) : OF_RULES.countWithoutCard(moment)),
    );
  return problems;
}

function whyNoCount(host: Host, trigger: Trigger): Reason | null {
  const { on, where } = trigger;
  if (!("kind" in host)) return [OF_RULES.countNotShown, ["countNotShown"]];
  if (host.triggers?.find(({ every }) => every) !== trigger) return [OF_RULES.secondCount, ["secondCount"]];
  if (on === "worldStart") return [OF_RULES.startsOnce, ["startsOnce"]];
  return where?.self && on !== "hit" ? [OF_RULES.countLost(on), ["countLost"]] : null;
}

export function checkTrigger(host: Host, trigger: Trigger): Problem[] {
  const why = trigger.every && whyNoCount(host, trigger);
  return [...checkMoment(trigger.on, trigger), ...(why ? [errorAt(["every"], ...why)] : [])];
}

export function checkChange(change: Change): Problem[] {
  const { of, forbids, where } = change;
  const [sum] = (["by", "times", "max"] as const).filter((field) => change[field] !== undefined);
  if (of && forbids) return [errorAt(["forbids"], OF_RULES.changeAndBan, ["changeAndBan"])];
  if (forbids) return sum ? [errorAt([sum], OF_RULES.banWithNumber(sum), ["banWithNumber", sum])] : [];
  if (!of) return [errorAt([], OF_RULES.emptyChange, ["emptyChange"])];
  return [
    ...(sum ? [] : [errorAt([], OF_RULES.idleChange(of), ["idleChange"])]),
    ...(where && kindsChanged(change).length === 0 ? [testsNoCard(OF_RULES.changeWithoutCard(of))] : []),
  ];
}
