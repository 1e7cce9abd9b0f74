import type { Template } from "../model/template.ts";
import type { Filter } from "./amount.ts";
import type { Powers } from "./powers.ts";
import { type Part, partsOf } from "./walk.ts";

/** A row of the hand, named as a filter names the cards in it. */
export type Row = NonNullable<Filter["is"]>;

const BOTH: readonly Row[] = ["hazard", "player"];

/** Where it cannot be told which row is meant, both are. */
function rowsIn(part: Part, host: Template | Powers): readonly Row[] {
  if (part.type !== "filter") return [];
  const { is, beside, after } = part.filter;
  if (!beside && !after) return [];
  if (is) return [is];
  const kind = "kind" in host && (beside === "self" || after === "self") ? host.kind : null;
  return kind === "world" ? ["hazard"] : kind === "player" ? ["player"] : BOTH;
}

/** The rows in which some rules ask where a card lies. */
export function rowsHeeded(host: Template | Powers): Row[] {
  return [...partsOf(host)].flatMap((part) => rowsIn(part, host));
}
