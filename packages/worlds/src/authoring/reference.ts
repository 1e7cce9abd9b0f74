import { describeEffects, type EffectFacts } from "./effects.ts";

function inline(value: unknown): string {
  return JSON.stringify(value, null, 1)
    .replace(/(?<=[[{])\n *|\n *(?=[\]}])/g, "")
    .replace(/\n */g, " ");
}

/** What an author must know before using it, as sentences. */
export function conditionsOf({ asks, isAllowedInHooks, mechanic, note }: EffectFacts): string[] {
  const choice = isAllowedInHooks
    ? "It asks the player, and may also stand in a hook."
    : "It asks the player, so it cannot stand in a hook.";
  return [note, asks && choice, mechanic && `It belongs to the \`${mechanic}\` mechanic.`].filter(
    (each) => typeof each === "string",
  );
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
    "`bun run reference` writes this page from the engine's table of effects.",
    "A player card has one effect, and a hazard has one in each of its hooks. Each below has an example, with the text that a card shows for it. A world that uses a mechanic's effects lists that mechanic in `borrows`.",
    "`per` counts your frozen cards, or the cards of either kind in hand that have a keyword.",
    formatEffectList(""),
  ];
  return `${[...opening, ...describeEffects().map(formatEffect)].join("\n\n")}\n`;
}
