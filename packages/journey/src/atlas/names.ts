// Two worlds and the Journey may each have a Crowbar. Whichever comes later is renamed, with all that names it.
import {
  MAX_NAME_LENGTH,
  type MarkRule,
  type Powers,
  type Reference,
  referencesOf,
  type Template,
  upgradedId,
} from "@walkers-wake/engine";

/** Cards and marks that name each other. */
export interface Parts {
  readonly templates: Readonly<Record<string, Template>>;
  readonly marks: Readonly<Record<string, MarkRule>>;
}

interface Claim extends Parts {
  /** The new name of a card. */
  idOf(id: string): string;
  /** Some rules, with the new names in them. */
  renamed<H extends Template | Powers>(host: H): H;
}

const CARD_KINDS: readonly Reference["to"][] = ["card", "player", "world", "keepsake"];

/** The wanted name or, if that is taken, the first of "Name (Owner)", "Name (Owner 2)" and so on that is not. */
export function freeName(wanted: string, owner: string, isTaken: (name: string) => boolean): string {
  let name = wanted;
  for (let attempt = 1; isTaken(name); attempt++) {
    const suffix = ` (${owner.slice(0, 12).trim()}${attempt > 1 ? ` ${attempt}` : ""})`;
    name = wanted.slice(0, MAX_NAME_LENGTH - suffix.length - 1) + suffix;
  }
  return name;
}

function newNames(wanted: readonly string[], taken: readonly string[], owner: string): Map<string, string> {
  const used = new Set(taken);
  const own = new Set(wanted);
  const bases = wanted.filter((id) => !(id.endsWith("+") && own.has(id.slice(0, -1))));
  const names = new Map<string, string>();
  for (const id of bases) {
    const isTaken = (name: string): boolean =>
      used.has(name) || used.has(upgradedId(name)) || (name !== id && own.has(name));
    const name = freeName(id, owner, isTaken);
    used.add(name);
    names.set(id, name);
    if (own.has(upgradedId(id))) names.set(upgradedId(id), upgradedId(name));
  }
  return names;
}

/** `value` with the name at `path` changed. A card's own marks are named by a key, and all else by a value. */
function withName(value: unknown, [key, ...rest]: Reference["path"], from: string, to: string): unknown {
  if (key === undefined) return to;
  if (Array.isArray(value)) return value.with(key as number, withName(value[key as number], rest, from, to));
  const { [key as string]: inner, ...others } = value as Record<string, unknown>;
  if (rest.length === 0 && inner !== from) return { ...others, [to]: inner };
  return { ...(value as object), [key]: withName(inner, rest, from, to) };
}

/** `parts` under names that `host` does not use. */
export function claim(host: Parts, parts: Parts, owner: string): Claim {
  const cards = newNames(Object.keys(parts.templates), Object.keys(host.templates), owner);
  const marks = newNames(Object.keys(parts.marks), Object.keys(host.marks), owner);
  const renamed = <H extends Template | Powers>(rules: H): H =>
    referencesOf(rules).reduce((so, { path, to, name }) => {
      const next = (to === "mark" ? marks : CARD_KINDS.includes(to) ? cards : undefined)?.get(name) ?? name;
      return next === name ? so : (withName(so, path, name, next) as H);
    }, rules);
  const moved = <H extends Template | Powers>(
    all: Readonly<Record<string, H>>,
    to: Map<string, string>,
  ): Record<string, H> =>
    Object.fromEntries(Object.entries(all).map(([id, each]) => [to.get(id) ?? id, renamed(each)]));
  return {
    templates: moved(parts.templates, cards),
    marks: moved(parts.marks, marks),
    idOf: (id) => cards.get(id) ?? id,
    renamed,
  };
}

/** Those of `parts` that these cards and rules can lead to, their upgrades included. */
export function partsFor(parts: Parts, ids: readonly string[], rules: readonly (Template | Powers)[] = []): Parts {
  const templates = new Map<string, Template>();
  const marks = new Map<string, MarkRule>();
  const follow = (host: Template | Powers): void => {
    for (const { to, name } of referencesOf(host)) {
      if (to === "mark") add(marks, parts.marks, name);
      else if (CARD_KINDS.includes(to)) add(templates, parts.templates, name);
    }
  };
  const add = <H extends Template | Powers>(
    found: Map<string, H>,
    from: Readonly<Record<string, H>>,
    id: string,
  ): void => {
    const host = Object.hasOwn(from, id) && !found.has(id) && from[id];
    if (!host) return;
    found.set(id, host);
    follow(host);
    if ("upgrade" in host && host.upgrade) add(found, from, upgradedId(id));
  };
  for (const id of ids) add(templates, parts.templates, id);
  rules.forEach(follow);
  return { templates: Object.fromEntries(templates), marks: Object.fromEntries(marks) };
}
