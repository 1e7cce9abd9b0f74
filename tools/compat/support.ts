import bcd from "@mdn/browser-compat-data" with { type: "json" };
import type { BrowserName, Identifier, SimpleSupportStatement } from "@mdn/browser-compat-data/types";
import { FLOOR } from "@walkers-wake/web/site";

/** A use of something that one of the oldest browsers lacks. */
export interface Finding {
  /** Its path in MDN's data, such as `api.Blob.bytes`. */
  readonly feature: string;
  readonly line: number;
  readonly column: number;
}

export function entryAt(path: string): Identifier | undefined {
  const step = (entry: Identifier | undefined, key: string): Identifier | undefined =>
    entry && Object.hasOwn(entry, key) ? entry[key] : undefined;
  return path.split(".").reduce(step, bcd as unknown as Identifier);
}

/** The paths of the features one level below. */
export function childrenOf(path: string): string[] {
  return Object.keys(entryAt(path) ?? {}).flatMap((key) => (key === "__compat" ? [] : `${path}.${key}`));
}

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf(".") + 1);
}

function isBy(version: string | false | undefined, limit: string): boolean {
  if (!version || version === "preview") return false;
  return version.replace("≤", "").localeCompare(limit, "en", { numeric: true }) <= 0;
}

/** The oldest browsers that lack a feature, given the vendor prefixes that it is also written with. */
export function lacking(
  path: string,
  prefixes: readonly string[] = [],
  floor: Record<string, string> = FLOOR,
): string[] {
  const support = entryAt(path)?.__compat?.support;
  if (!support) return [];
  return Object.entries(floor).flatMap(([browser, version]) => {
    const holds = (statement: SimpleSupportStatement): boolean =>
      isBy(statement.version_added, version) &&
      !isBy(statement.version_removed, version) &&
      !statement.flags &&
      !statement.alternative_name &&
      (!statement.prefix || prefixes.includes(statement.prefix));
    return [support[browser as BrowserName] ?? []].flat().some(holds) ? [] : `${browser} ${version}`;
  });
}

export function isTooNew(path: string): boolean {
  return lacking(path).length > 0;
}
