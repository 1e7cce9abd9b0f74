import type { Path } from "../effects/rule.ts";
import type { Subject } from "../language/amount.ts";
import { hasIt, hasThat, NUMBERED_MOMENTS } from "../language/subjects.ts";
import type { Part, Place } from "../language/walk.ts";
import { errorAt, type Problem } from "./problem.ts";
import { actsOnCard } from "./steps.ts";

/** A word that stands for a card. Without a `field`, the part means that card by saying nothing. */
interface Mention {
  readonly subject: Subject | "hand" | undefined;
  readonly field?: string;
}

function mentionsIn(part: Part): Mention[] {
  if (part.type === "filter") {
    const { self, beside, after, twin } = part.filter;
    return [
      { subject: self === undefined ? self : "self", field: "self" },
      { subject: beside, field: "beside" },
      { subject: after, field: "after" },
      { subject: twin, field: "twin" },
    ];
  }
  if (part.type === "count" && (part.count.kind === "Mark" || part.count.kind === "Stat"))
    return [part.count.of ? { subject: part.count.of, field: "of" } : { subject: "self" }];
  if (part.type !== "effect") return [];
  const { effect } = part;
  if (effect.kind === "DestroySelf") return [{ subject: "self", field: "kind" }];
  if (!actsOnCard(effect)) return [];
  const model: Mention[] =
    effect.kind === "BecomeCopy" && effect.of !== "twin" ? [{ subject: effect.of, field: "of" }] : [];
  return [effect.card ? { subject: effect.card, field: "card" } : { subject: "it" }, ...model];
}

function whyNoIt({ trigger, change, field }: Place): string {
  if (trigger) return `"${trigger.on}" is about no card`;
  if (change) return `a change of "${change.of}" is about no card`;
  return `${field === "effect" ? "a card's effect" : field === "intent" ? "an intent" : "a hook"} starts with none`;
}

function noIt(part: Part, path: Path, field: string, isWorlds: boolean): Problem {
  const fixes = [
    ...(part.place.change ? [] : ['pick one with "With"']),
    ...(isWorlds ? [] : [`write "${field}": "self" for this card`]),
  ];
  const fix = fixes.join(", or ") || 'count cards with "Cards"';
  return errorAt(path, `There is no "it" here: ${whyNoIt(part.place)}. To name a card, ${fix}`, ["noIt"]);
}

function noSelf({ place }: Part, path: Path, field: string | undefined): Problem {
  const cause = `A world's rule is on no card, so it has no "self"${field ? "" : ', which a missing "of" means'}`;
  const use = field === "kind" || field === "self" ? "Remove this" : field ? 'Write "it"' : 'Write "of": "it"';
  return errorAt(path, `${cause}. ${hasIt(place) ? `${use}, or put` : "Put"} the rule on a card, keepsake or mark`, [
    "noSelf",
  ]);
}

function noThat({ path, place: { trigger, change } }: Part): Problem {
  const cause = trigger ? `"${trigger.on}" has no number` : `${change ? "a change" : "a hook"} has no moment`;
  const uses = `a played card's effect, or a trigger on one of: ${NUMBERED_MOMENTS.join(", ")}`;
  return errorAt(path, `There is no "That" here: ${cause}. Use it in ${uses}`, ["noThat"]);
}

/** That `it`, `self` and `That` each stand for something where they are written. */
export function checkScope(part: Part, isWorlds: boolean): Problem[] {
  if (part.type === "count" && part.count.kind === "That") return hasThat(part.place) ? [] : [noThat(part)];
  return mentionsIn(part).flatMap(({ subject, field }) => {
    const path = field ? [...part.path, field] : part.path;
    if (subject === "it" && !hasIt(part.place)) return [noIt(part, path, field ?? "card", isWorlds)];
    return subject === "self" && isWorlds ? [noSelf(part, path, field)] : [];
  });
}
