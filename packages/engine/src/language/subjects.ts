// What `it`, `self` and `That` can be at each place in some rules, as far as that is known before any run.
import type { Template } from "../model/template.ts";
import type { Filter, Moment, Pile, Subject } from "./amount.ts";
import type { Ban, Change, Powers, RuleNumber } from "./powers.ts";
import type { Place } from "./walk.ts";

export type Host = Template | Powers;
export type Kinds = readonly Template["kind"][];

const [PLAYER, HAZARD, EITHER]: readonly [Kinds, Kinds, Kinds] = [["player"], ["world"], ["player", "world"]];

const CARD_AT: Partial<Record<Moment, Kinds>> = {
  ...{ play: PLAYER, destroy: PLAYER, draw: EITHER },
  ...{ hit: HAZARD, clear: HAZARD, discard: HAZARD, hatch: HAZARD },
};

const CARD_CHANGED: Partial<Record<RuleNumber | Ban, Kinds>> = {
  ...{ cost: HAZARD, hit: HAZARD, keptProgress: HAZARD, hooks: HAZARD },
  ...{ energyCost: PLAYER, play: PLAYER, destroy: EITHER, discard: EITHER },
};

export const COUNTER_MOMENTS: readonly Moment[] = ["rise", "fall"];
export const NUMBERED_MOMENTS: readonly Moment[] = ["play", "hit", "clear", ...COUNTER_MOMENTS];

/** The kinds of card that a moment can be about. Some are about none. */
export function kindsAt(moment: Moment): Kinds {
  return CARD_AT[moment] ?? [];
}

/** The same for a change. One that does not say what it changes could be about any. */
export function kindsChanged({ of, forbids }: Change): Kinds {
  return CARD_CHANGED[of ?? forbids ?? "destroy"] ?? [];
}

export function kindsIn(pile: Pile = "hand"): Kinds {
  return pile === "hand" ? EITHER : PLAYER;
}

/** A mark can lie on anything. */
function kindsOfSelf(host: Host): Kinds {
  return "kind" in host ? [host.kind] : [...EITHER, "keepsake"];
}

/** Those of `kinds` that a filter lets through. */
export function narrowed(kinds: Kinds, host: Host, { is, self, not = {} }: Filter = {}): Kinds {
  const barred = Object.keys(not).length === 1 ? not.is : undefined;
  return kinds.filter((kind) => {
    const word = kind === "world" ? "hazard" : "player";
    return (is ?? word) === word && barred !== word && (!self || kindsOfSelf(host).includes(kind));
  });
}

export function hasIt({ isBound, trigger, change }: Place): boolean {
  return isBound || (trigger ? kindsAt(trigger.on) : change ? kindsChanged(change) : []).length > 0;
}

export function hasThat({ field, trigger }: Place): boolean {
  return trigger ? NUMBERED_MOMENTS.includes(trigger.on) : field === "effect";
}

/** The kinds of card that a step can act on. */
export function kindsActedOn(host: Host, { picker, trigger }: Place, subject: Subject = "it"): Kinds {
  if (subject === "self") return kindsOfSelf(host);
  if (picker) return narrowed(kindsIn(picker.in), host, picker.where);
  return trigger ? narrowed(kindsAt(trigger.on), host, trigger.where) : [];
}
