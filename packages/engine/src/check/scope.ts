import type { Path } from "../effects/rule.ts";
import type { Subject } from "../language/amount.ts";
import { hasIt, hasThat, NUMBERED_MOMENTS } from "../language/subjects.ts";
import type { Part, Place } from "../language/walk.ts";
import { followedBy, OF_RULES } from "./messages.ts";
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
  if (trigger) return OF_RULES.noItInTrigger(trigger.on);
  if (change) return OF_RULES.noItInChange(String(change.of));
  return field === "effect" ? OF_RULES.noItInEffect : field === "intent" ? OF_RULES.noItInIntent : OF_RULES.noItInHook;
}

function noIt({ place }: Part, path: Path, field: string, isWorlds: boolean): Problem {
  const [inChange, elsewhere] = isWorlds
    ? [OF_RULES.countCards, OF_RULES.pickOne]
    : [OF_RULES.writeSelf(field), OF_RULES.pickOrSelf(field)];
  return errorAt(path, followedBy(whyNoIt(place), place.change ? inChange : elsewhere), ["noIt"]);
}

function noSelf({ place }: Part, path: Path, field: string | undefined): Problem {
  const [cause, useIt] = field
    ? [OF_RULES.noSelf, OF_RULES.itOrMoveRule]
    : [OF_RULES.noImpliedSelf, OF_RULES.ofItOrMoveRule];
  const fix = field === "kind" || field === "self" ? OF_RULES.removeOrMoveRule : useIt;
  return errorAt(path, followedBy(cause, hasIt(place) ? fix : OF_RULES.moveRule), ["noSelf"]);
}

function noThat({ path, place: { trigger, change } }: Part): Problem {
  const cause = trigger
    ? OF_RULES.noThatInTrigger(trigger.on)
    : change
      ? OF_RULES.noThatInChange
      : OF_RULES.noThatInHook;
  return errorAt(path, followedBy(cause, OF_RULES.useThatIn(NUMBERED_MOMENTS)), ["noThat"]);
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
