import { foreseenPicks } from "../effects/kinds/with.ts";
import { backlashOf } from "../effects/replayed.ts";
import { type Count, isCount } from "../language/amount.ts";
import type { Ban, RuleNumber } from "../language/powers.ts";
import { partsOf } from "../language/walk.ts";
import { kitOf } from "../model/rulebook.ts";
import { BY_RULES, type Card } from "../model/state.ts";
import type { Template } from "../model/template.ts";
import type { World } from "../model/world.ts";
import { costOf, energyCostOf } from "../read/numbers.ts";
import { inForce, readSigned } from "../read/read.ts";
import type { Reader, Sight } from "../read/sight.ts";
import { rulebookOf } from "../rules/compile.ts";
import { type Draft, openDraft } from "../rules/draft.ts";
import { playCard } from "../rules/play.ts";
import { type TextSection, templateText } from "../text/card-text.ts";
import type { PresentReplay, PresentValue } from "../text/context.ts";
import type { Line } from "../text/line.ts";
import { reasonText } from "../text/reasons.ts";
import { sampleState } from "./sample.ts";
import type { PlayerView } from "./view.ts";

/** One copy of a card, or a keepsake, as it stands now. */
export interface LiveFace {
  readonly template: Template;
  /** A hazard's cost or a card's Energy cost, as it is printed and as the changes leave it. Null for a keepsake. */
  readonly cost: { readonly printed: number | "X"; readonly now: number | "X" } | null;
  /** Its rules, with its next intent first, and the present value of what they count. */
  readonly text: readonly TextSection[];
  /** Each change that bears on it now, after the name of what that is written on. */
  readonly reasons: readonly Line[];
}

const BEARING: Readonly<Record<Template["kind"], readonly (RuleNumber | Ban)[]>> = {
  player: ["energyCost", "play", "destroy", "discard"],
  world: ["cost", "hit", "keptProgress", "hooks", "destroy", "discard"],
  keepsake: [],
};

/** Whether a count speaks of a card, or a moment, that is not known until its step is reached. */
function isOpen(count: Count, field: string): boolean {
  const parts = [...partsOf({ changes: [{ by: count }] })];
  return parts.some((part) => {
    if (part.type === "filter")
      return (
        !part.place.isBound && (part.filter.beside === "it" || part.filter.after === "it" || part.filter.twin === "it")
      );
    if (part.type !== "count") return false;
    return part.count.kind === "That"
      ? field !== "effect"
      : "of" in part.count && part.count.of === "it" && !part.place.isBound;
  });
}

function trialOf({ world, rules }: Sight, view: PlayerView): Draft {
  return Object.assign(openDraft(rules, sampleState(world, view, 0)), { isTrial: true });
}

/** A card's own effect is read as it will be, once the card has left the hand and is paid for. */
function presentValue(sight: Sight, view: PlayerView, card: Card): PresentValue {
  let paid: [Sight, Reader] | undefined;
  const pay = (): [Sight, Reader] => {
    const trial = trialOf(sight, view);
    return [trial, { ...playCard(trial, card), cause: BY_RULES }];
  };
  return (count, field) => {
    if (isOpen(count, field)) return null;
    if (field !== "effect")
      return readSigned(sight, { cause: BY_RULES, self: card, isUnchanged: field === "change" }, count);
    paid ??= pay();
    return readSigned(...paid, count);
  };
}

/** The piles are the same in every sample, so what is picked from them is what will be. */
function presentReplay(sight: Sight, view: PlayerView, card: Card): PresentReplay {
  return (effect, field) => {
    const { in: pile = "hand", count, where, by } = effect;
    // A filter or a count may speak of a card or a moment that is not known until its step is reached.
    const isUnknown = where || isCount(count) || (isCount(by) && !("of" in by && by.of === "it"));
    // These hooks follow a hit, whose card has yet to be played.
    const awaitsPlay = pile === "played" && (field === "onPartialClear" || field === "onCleared");
    if (pile === "hand" || isUnknown || awaitsPlay) return null;
    const trial = trialOf(sight, view);
    const scope = { ...(field === "effect" ? playCard(trial, card) : { self: card }), cause: BY_RULES };
    return foreseenPicks(trial, effect, scope)?.map((each) => [each.templateId, backlashOf(trial, each)]) ?? null;
  };
}

function reasonsFor(sight: Sight, card: Card, template: Template): Line[] {
  return BEARING[template.kind].flatMap((what) =>
    inForce(sight, what, card, "any").map(({ change, card: host, mark }) =>
      reasonText(sight.world, card, change, host, mark),
    ),
  );
}

/** Only a keepsake, or a card in hand, has present values and changed numbers. Any other reads as it is printed. */
export function liveFace(world: World, view: PlayerView, card: Card): LiveFace {
  const sight = { world, rules: rulebookOf(world, view.modifiers.keepsakes), state: view, work: 0 };
  const { template } = kitOf(sight.rules, card);
  const isPresent = [...view.hand, ...view.keepsakes].some(({ id }) => id === card.id);
  const printed = template.kind === "keepsake" ? null : template.kind === "world" ? template.cost : template.energyCost;
  const now =
    isPresent && typeof printed === "number" && (template.kind === "world" ? costOf : energyCostOf)(sight, card);
  return {
    template,
    cost: printed === null ? null : { printed, now: now === false ? printed : now },
    text: templateText(world, template, {
      intent: card.intent,
      now: isPresent ? presentValue(sight, view, card) : undefined,
      replays: isPresent ? presentReplay(sight, view, card) : undefined,
    }),
    reasons: isPresent ? reasonsFor(sight, card, template) : [],
  };
}
