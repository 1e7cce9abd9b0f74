import { describeEffects, type EffectFacts } from "./effects.ts";

function inline(value: unknown): string {
  return JSON.stringify(value, null, 1)
    .replace(/(?<=[[{])\n *|\n *(?=[\]}])/g, "")
    .replace(/\n */g, " ");
}

/** What an author must know before using it, as sentences. */
export function conditionsOf({ asks, keepsSecrets, mechanic, note, fields }: EffectFacts): string[] {
  const choice = `A choice like this cannot stand in an early trigger${keepsSecrets ? "" : ", or on a concealed hazard"}.`;
  const subject = fields.some(({ name }) => name === "card") && 'It acts on `it` or, with `"card": "self"`, on `self`.';
  const owner = mechanic && `Among shipped worlds, it belongs to the \`${mechanic}\` mechanic.`;
  return [note, subject, asks && choice, owner].filter((each) => typeof each === "string");
}

function formatEffect(facts: EffectFacts): string {
  const { kind, fields, example, text } = facts;
  const list = fields.map(({ name, type, isOptional }) => `- \`${name}\`${isOptional ? " (optional)" : ""}: ${type}`);
  const parts = [
    `## ${kind}`,
    `\`${inline(example)}\``,
    text && `> ${text}`,
    conditionsOf(facts).join(" "),
    list.join("\n"),
  ];
  return parts.filter(Boolean).join("\n\n");
}

/** Every kind, as a link into the reference at `page`. */
export function formatEffectList(page: string): string {
  return `${describeEffects()
    .map(({ kind }) => `[\`${kind}\`](${page}#${kind.toLowerCase()})`)
    .join(", ")}.`;
}

/** The manual's page of effects, in Markdown. */
export function formatEffectReference(): string {
  const opening = [
    "# Effects",
    'Look here for the fields of any effect. An effect is what a played card, a hazard\'s hook or intent, or a trigger does: `{"kind": "Heal", "amount": 2}`, for example, reads "Heal 2 HP." A mod may use them all.',
    "[The card language](language.md) explains counts, conditions, filters, `it` and `self`. `bun run reference` writes this page from the engine's table.",
    formatEffectList(""),
  ];
  return `${[...opening, ...describeEffects().map(formatEffect)].join("\n\n")}\n`;
}
