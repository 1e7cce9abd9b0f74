import { TWIN } from "../../language/powers.ts";
import { templateField } from "../../model/fields.ts";
import { own } from "../../model/lists.ts";
import { kitOf } from "../../model/rulebook.ts";
import { type Card, type Cause, withCounters } from "../../model/state.ts";
import { upgradedId } from "../../model/upgrades.ts";
import { templateOf, timerOf } from "../../model/world.ts";
import { marksOn } from "../../read/sight.ts";
import { type Draft, emit, type Position } from "../../rules/draft.ts";
import { onEntering, withTwin } from "../../rules/marks.ts";
import { replaceCard } from "../../rules/zones.ts";
import { mention } from "../../text/context.ts";
import { line, term } from "../../text/line.ts";
import { cardName } from "../../text/names.ts";
import { z } from "../../zod.ts";
import type { EffectRule } from "../rule.ts";
import { type Found, findSubject, findUnfixed, subjectField } from "../subject.ts";

const becomeSchema = z.strictObject({ kind: z.literal("Become"), template: templateField, ...subjectField });
const upgradeSchema = z.strictObject({ kind: z.literal("Upgrade"), ...subjectField });

/** In the hand a card and a hazard can turn into each other. Anywhere else the kind stays. A Blessing is what it is. */
export function fits({ world, rules }: Position, found: Found | null, templateId: string): found is Found {
  const kind = own(world.templates, templateId)?.kind;
  if (!found || !kind || found.card.id < 0) return false;
  return found.zone === "hand" ? kind !== "keepsake" : kind === kitOf(rules, found.card).template.kind;
}

export function turn(draft: Draft, { zone, card: was }: Found, into: Card, isUpgrade: boolean, cause: Cause): void {
  const template = templateOf(draft.world, into.templateId);
  const pair = marksOn(was, TWIN);
  const paired = pair > 0 ? withTwin(into, pair) : into;
  const entered = zone === "hand" || zone === "keepsakes" ? onEntering(draft, paired) : into;
  const timer = timerOf(template) && ((isUpgrade && was.timer) || timerOf(template));
  const card = withCounters(entered, template.kind === "player" ? was.frozen : 0, into.progress, timer);
  replaceCard(draft, card);
  emit(draft, { type: "CardBecame", cause, card, was, isUpgrade });
}

export const become: EffectRule<z.output<typeof becomeSchema>> = {
  schema: becomeSchema,
  needsScope: true,
  canAct: (position, effect, scope) => fits(position, findUnfixed(position, effect, scope), effect.template),
  resolve(draft, effect, step) {
    const [found, templateId] = [findUnfixed(draft, effect, step), effect.template];
    if (fits(draft, found, templateId)) turn(draft, found, { id: found.card.id, templateId }, false, step.cause);
  },
  text: ({ template, card }, context) => [
    line`turn ${mention(context, card)} into ${cardName(context.world, template)}`,
  ],
  references: ({ template }) => [{ path: ["template"], to: "card", name: template, isWritten: true }],
};

function isUpgradable(position: Position, found: Found | null): found is Found {
  // A card may be named like an upgrade without being one.
  if (!found || !kitOf(position.rules, found.card).template.upgrade) return false;
  return fits(position, found, upgradedId(found.card.templateId));
}

/** It keeps its progress, marks and timer. Its intents start again. */
export const upgrade: EffectRule<z.output<typeof upgradeSchema>> = {
  schema: upgradeSchema,
  needsScope: true,
  canAct: (position, effect, scope) => isUpgradable(position, findSubject(position, effect, scope)),
  resolve(draft, effect, step) {
    const found = findSubject(draft, effect, step);
    if (!isUpgradable(draft, found)) return;
    const { intent: _, ...card } = found.card;
    turn(draft, found, { ...card, templateId: upgradedId(card.templateId) }, true, step.cause);
  },
  text: ({ card }, context) => [line`${term("upgrade", "upgrade")} ${mention(context, card)}`],
};
