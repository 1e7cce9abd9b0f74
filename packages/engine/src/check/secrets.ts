// A concealed hazard shows only its depth and the marks that were put on it. These are the rules that would show more.
import type { Path } from "../effects/rule.ts";
import { ruleFor } from "../effects/table.ts";
import type { Filter, Subject } from "../language/amount.ts";
import { type Host, kindsActedOn } from "../language/subjects.ts";
import { type Place, stepsOf } from "../language/walk.ts";
import { CONCEALED, depthOf } from "../model/keywords.ts";
import type { HazardTemplate } from "../model/template.ts";
import { errorAt, type Problem } from "./problem.ts";
import { mayAsk } from "./steps.ts";

const TELLS = {
  triggers: "triggers: the table shows each as it fires, which would give it away. Use a hook, or a rule of the world",
  changes: "changes: the changed number would give it away. Put them on a mark, or in the world's rules",
  marks: "marks of its own: their badges would give it away. Have a hook or a rule add them",
  upgrade: "an upgrade: whether Upgrade took would give it away. Use Become",
} as const;

/** What a hazard that can be concealed may not have. */
export function checkSecrets(hazard: HazardTemplate): Problem[] {
  if (depthOf(hazard) === 0) return [];
  const fields = (Object.keys(TELLS) as (keyof typeof TELLS)[]).filter((field) =>
    field === "upgrade" ? hazard.upgrade : Object.keys(hazard[field] ?? {}).length > 0,
  );
  const questions = stepsOf(hazard).filter(
    ({ effect, place }) => !place.trigger && mayAsk(effect) && !ruleFor(effect).choice?.keepsSecrets,
  );
  const asks = "asks the player to choose, and the question would give a concealed hazard away";
  return [
    ...(hazard.discardable
      ? []
      : [errorAt(["discardable"], "A concealed hazard must be discardable, or a refusal would give it away")]),
    ...fields.map((field) => errorAt([field], `A concealed hazard cannot have ${TELLS[field]}`)),
    ...questions.map(({ effect, path }) =>
      errorAt([...path, "kind"], `${effect.kind} ${asks}. Use OfferBoon, or "With" and a pick other than "choose"`),
    ),
  ];
}

/** A mark counts, on a concealed hazard, only for that hazard's own marks. */
function needsFace(host: Host, filter: Filter = {}): boolean {
  const { keyword = CONCEALED, template, frozen, givesTools, upgradable, mark, self } = filter;
  const isOthers = "kind" in host && (mark !== undefined || self === true);
  return isOthers || keyword !== CONCEALED || (template ?? frozen ?? givesTools ?? upgradable) !== undefined;
}

/** Whether `it` can be a concealed hazard that is still in hand. The player cannot choose one. */
function mayBeUnseen(host: Host, place: Place): boolean {
  const { picker, trigger } = place;
  const isOpen = picker ? picker.pick === "choose" : trigger?.on !== "draw" && trigger?.on !== "hit";
  return !isOpen && kindsActedOn(host, place).includes("world") && !needsFace(host, (picker ?? trigger)?.where);
}

interface Placed {
  readonly host: Host;
  readonly path: Path;
}

/** A hazard that is marked while it is seen may be concealed later. */
function canMarkUnseen(hosts: readonly Placed[], mark: unknown): boolean {
  return hosts.some(({ host }) =>
    stepsOf(host).some(({ effect, place }) => {
      if (effect.kind !== "AddMark" || effect.name !== mark) return false;
      if (effect.card === "self" && "kind" in host) return depthOf(host) > 0;
      return kindsActedOn(host, place, effect.card).includes("world");
    }),
  );
}

/** The first of `hosts` that could move a concealed hazard or turn it into another, which Fixed would be seen to stop. */
export function findMover(hosts: readonly Placed[]): Placed | undefined {
  return hosts.find(({ host, path }) =>
    stepsOf(host).some(({ effect, place }) => {
      const moves = effect.kind === "Move" && effect.to !== "hand" && effect.to !== "held";
      if (!moves && effect.kind !== "Become" && effect.kind !== "DestroySelf") return false;
      const subject: Subject = effect.kind === "DestroySelf" ? "self" : (effect.card ?? "it");
      return subject === "it" ? mayBeUnseen(host, place) : path[0] === "marks" && canMarkUnseen(hosts, path[1]);
    }),
  );
}

export function isFixedUnseen(host: Host): boolean {
  return "kind" in host && host.kind === "world" && !host.canExile && depthOf(host) > 0;
}
