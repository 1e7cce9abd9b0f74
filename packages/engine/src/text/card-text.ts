import type { Effect } from "../effects/table.ts";
import type { Powers } from "../language/powers.ts";
import { effectsOf } from "../language/walk.ts";
import type { Hook } from "../model/hooks.ts";
import type { Template } from "../model/template.ts";
import { templateOf, type World } from "../model/world.ts";
import { changeText } from "./change-text.ts";
import { orNothing } from "./clauses.ts";
import type { PresentReplay, PresentValue, TextContext } from "./context.ts";
import { textContext } from "./effect-text.ts";
import { sentence } from "./grammar.ts";
import { fleetingText } from "./lasting.ts";
import { formatLine, joinLines, type Line, line, term } from "./line.ts";
import { markTerm } from "./names.ts";
import { TIMER, traitsOf } from "./traits.ts";
import { triggersText } from "./trigger-text.ts";

export const HOOK_LABELS: Readonly<Record<Hook, string>> = {
  onCleared: "Cleared",
  onPartialClear: "Hit short",
  onDiscarded: "Discarded",
  onEndOfTurn: "End of turn",
  onHatch: "Hatches",
  intent: "Intent",
};

export interface TextSection {
  /** Null for a player card's effect, and for triggers and changes. */
  readonly hook: Hook | null;
  /** What heads it: its hook's label or, for an intent after the next, when that comes. */
  readonly label: string | null;
  readonly sentences: readonly Line[];
}

/** A section before its clauses are made sentences. */
type Clauses = Omit<TextSection, "sentences"> & { readonly clauses: readonly Line[] };

/** What is known of one copy of a card on the table. */
export interface Copy {
  readonly intent?: number;
  readonly now?: PresentValue;
  readonly replays?: PresentReplay;
  /** What its rules call it, in place of "this card". */
  readonly self?: Line;
}

export function effectText(world: World, effect: Effect, hook: Hook | null = null): Line[] {
  const context = textContext(world, hook ?? "effect");
  return context.say(effect, context).map(sentence);
}

/** Whether nothing comes of its timer running out. Such a hazard is said to leave, and not to hatch. */
export function justLeaves(world: World, template: Template | undefined): boolean {
  const effect = template?.kind === "world" && template.onHatch;
  return effect ? effectText(world, effect, "onHatch").length === 0 : false;
}

function powersClauses(world: World, { changes = [], triggers = [] }: Powers, more: Partial<TextContext>): Line[] {
  return [
    ...changes.map((change) => changeText(change, textContext(world, "change", more))),
    ...triggersText(triggers, textContext(world, "trigger", more)),
  ];
}

/** The changes and triggers of a card, a mark or a world, a sentence each. */
export function powersText(world: World, powers: Powers, more: Partial<TextContext> = {}): Line[] {
  return powersClauses(world, powers, more).map(sentence);
}

/** Whether a player card has a power that one could think it had anywhere. One about its own moment needs no such word. */
function worksFromHand({ kind, changes = [], triggers = [] }: Template): boolean {
  return kind === "player" && (changes.length > 0 || triggers.some(({ where }) => !where?.self));
}

/** A template's rules, generated from its data so that they cannot drift. What does nothing is left out, but for an intent. */
export function templateClauses(
  world: World,
  template: Template,
  { intent = 0, now, replays, self }: Copy = {},
): Clauses[] {
  const known = { now, replays, ...(self && { self }) };
  const own = effectsOf(template).map(({ field, effect }): Clauses => {
    const [hook, context] = [field === "effect" ? null : field, textContext(world, field, known)];
    return { hook, label: hook && HOOK_LABELS[hook], clauses: context.say(effect, context) };
  });
  const intents = own.filter(({ hook }) => hook === "intent");
  const marks = Object.entries(template.marks ?? {}).map(([name, count]) => [markTerm(world, name, count)]);
  const host = {
    ...known,
    host: template.kind,
    ...(template.kind === "keepsake" && { self: line`this keepsake` }),
  };
  const fleeting = template.kind === "keepsake" && fleetingText(template, textContext(world, "trigger", host));
  const powers = fleeting ? [fleeting] : powersClauses(world, template, host);
  return [
    ...[...intents.slice(intent), ...intents.slice(0, intent)].map(({ hook, label, clauses }, place) => ({
      hook,
      label: place === 0 ? label : place === 1 ? "Next turn" : `In ${place} turns`,
      clauses: orNothing(clauses),
    })),
    ...own.filter(({ hook }) => hook !== "intent"),
    {
      hook: null,
      label: null,
      clauses: marks.length > 0 ? [line`comes with ${joinLines(marks, ", ", " and ")}`] : [],
    },
    {
      hook: null,
      label: null,
      clauses: justLeaves(world, template) ? [line`leaves when its ${term("timer", TIMER)} runs out`] : [],
    },
    { hook: null, label: worksFromHand(template) ? "In hand" : null, clauses: powers },
  ].filter(({ clauses }) => clauses.length > 0);
}

export function templateText(world: World, template: Template, copy?: Copy): TextSection[] {
  return templateClauses(world, template, copy).map(({ clauses, ...head }) => ({
    ...head,
    sentences: clauses.map(sentence),
  }));
}

export function cardText(world: World, templateId: string, copy?: Copy): TextSection[] {
  return templateText(world, templateOf(world, templateId), copy);
}

export function cardTraits(world: World, templateId: string): string[] {
  return traitsOf(world, templateOf(world, templateId)).map(({ word }) => word);
}

export function formatSections(sections: readonly TextSection[]): string[] {
  return sections.map(({ label, sentences }) => `${label ? `${label}: ` : ""}${formatLine(joinLines(sentences, " "))}`);
}

/** A template's rules as plain words. Run together, what has no label would seem to belong to the label before it. */
export function formatRules(world: World, template: Template): string[] {
  const sections = templateText(world, template);
  return formatSections(sections.toSorted((a, b) => Number(Boolean(a.label)) - Number(Boolean(b.label))));
}

/** A whole card as plain words: its name, cost, traits and rules. */
export function formatCard(world: World, templateId: string): string {
  const template = templateOf(world, templateId);
  const cost =
    template.kind === "player"
      ? `${template.energyCost} energy`
      : template.kind === "world"
        ? `hazard, cost ${template.cost}`
        : "keepsake";
  return [`${[templateId, cost, ...cardTraits(world, templateId)].join(", ")}.`, ...formatRules(world, template)].join(
    " ",
  );
}
