import { readFileSync } from "node:fs";
import { join } from "node:path";
import { formatProblem } from "../src/index.ts";
import { compileCards } from "../src/validate/cards.ts";

/** A `cards.json` that uses the whole card language, and has no problem. */
export const languageCards = () => JSON.parse(readFileSync(join(import.meta.dir, "language.json"), "utf8"));

export function compiledWith(change) {
  const cards = languageCards();
  change(cards);
  return compileCards(cards);
}

export const linesWith = (change) => compiledWith(change).problems.map(formatProblem);

export const card = (id, fields) => (cards) => Object.assign(cards.cardTemplates[id], fields);
export const top = (fields) => (cards) => Object.assign(cards, fields);
export const all =
  (...changes) =>
  (cards) =>
    changes.map((change) => change(cards));

/** These each write on something that has no other rules. */
export const effect = (written) => card("Tap", { effect: written });
export const hook = (written) => card("Box", { onEndOfTurn: written });
export const rule = (trigger) => top({ rules: { triggers: [{ effect: HEAL, ...trigger }] } });
export const change = (written) => top({ rules: { changes: [written] } });

export const HEAL = { kind: "Heal", amount: 1 };
export const counter = (name) => ({ kind: "Counter", name });
export const withOne = (pick, written, more) => ({ kind: "With", pick, do: written, ...more });
