// The order in which a part of the language reads, and the words that stand in for the fields that it leaves out.
import { childOf } from "../json/paths.ts";
import type { Group } from "./shape.ts";
import { leadOf } from "./words.ts";

/** A field with the words before it, or words alone. */
export interface Clause {
  readonly key?: string;
  readonly lead: string;
}

/** Each is a field or, after a colon, the words for when it is absent. Fields that are not here follow. */
const ORDERS: Readonly<Record<string, readonly string[]>> = {
  With: [":Among", "where:the cards", "in:in hand", "pick"],
  Cards: ["where:cards", "in:in hand"],
  Times: ["moment", "counter", "since:this turn"],
  Mark: ["name", "of:on this card"],
  change: ["of", "forbids", "where", "from", "by", "times", "max"],
};

function orderOf(part: string, value: unknown): readonly string[] {
  if (part !== "filter") return ORDERS[part] ?? [];
  // A filter starts with its noun.
  return childOf(value, "self") === true && childOf(value, "is") === undefined ? ["self"] : ["is:cards"];
}

export function clausesOf({ fields, part }: Group, value: unknown): Clause[] {
  const has = (key: string): boolean => fields.has(key) && childOf(value, key) !== undefined;
  const isOne = !has("count") && ["choose", "random"].includes(String(childOf(value, "pick")));
  const clause = (key: string): Clause => ({ key, lead: key === "pick" && isOne ? "pick one" : leadOf(key, part) });
  const order = orderOf(part ?? "", value).map((entry) => entry.split(":") as [key: string, absent?: string]);
  const others = [...fields.keys()].filter((key) => key !== "kind" && !order.some(([each]) => each === key));
  return [
    ...order.flatMap(([key, absent]) => (has(key) ? clause(key) : absent ? { lead: absent } : [])),
    ...others.filter(has).map(clause),
  ];
}

const BOUNDS = ["atLeast", "atMost"];

/** The bounds that a lone one could be turned into, itself among them. Any other field has none. */
export function boundsFor({ fields }: Group, value: unknown, key: string): string[] {
  const bounds = BOUNDS.filter((bound) => fields.has(bound));
  const written = bounds.filter((bound) => childOf(value, bound) !== undefined);
  return bounds.length > 1 && written.length === 1 && written[0] === key ? bounds : [];
}
