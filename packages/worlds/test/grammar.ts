import { effectSchema, powersSchema, ruleFor } from "@walkers-wake/engine";
import * as z from "zod";

const ROOT = z.toJSONSchema(z.object({ effect: effectSchema, powers: powersSchema }), { io: "input" });
const resolved = (node) => (node.$ref ? resolved(ROOT.$defs[node.$ref.split("/").at(-1)]) : node);
const EFFECT = resolved(ROOT.properties.effect);
const kindOf = (node) => resolved(node).properties.kind.const;
const RULES = EFFECT.oneOf.map((node) => [resolved(node), ruleFor({ kind: kindOf(node) })]);

/** One in how many of these optional fields is written. Any other is, half the time. */
const ODDS = {
  every: 3,
  per: 6,
  times: 4,
  plus: 4,
  max: 6,
  from: 6,
  early: 5,
  limit: 3,
  when: 3,
  in: 3,
  min: 3,
  count: 3,
};

/**
 * Writes random parts of the card language from the engine's own schemas, so that a new word joins in unasked.
 * `known` lists the names of each kind. One number in `wildness` is anything up to its limit, and the rest are small.
 * With `isPlain`, nothing is counted, tested or picked.
 */
export function grammar(random, known, wildness, isPlain) {
  const chance = (odds) => random.below(odds) === 0;
  const number = (min, max) => {
    const [low, high] = chance(wildness) ? [min, max] : [Math.max(min, -3), Math.min(max, Math.max(min, 0) + 3)];
    return low + random.below(1 + high - low);
  };
  const several = (min, max, each) => Array.from({ length: min + random.below(max - min + 1) }, each);

  function fieldsOf(node, depth) {
    const names = Object.keys(node.properties);
    // A filter with many fields would match nothing.
    if (node === ROOT.$defs.filter)
      return random.take(depth > 4 ? ["is"] : [...names, "is", "is", "self"], 1 + Number(chance(4)));
    return names.filter((name) => node.required?.includes(name) || chance(ODDS[name] ?? 2));
  }

  function make(given, depth) {
    const node = resolved(given);
    if (node === EFFECT) return effect(depth);
    if (node.anyOf) return make(node.anyOf[Number(!isPlain && depth < 5 && chance(3))], depth);
    if (node.oneOf) return make(random.pick(node.oneOf), depth);
    if (node.type === "array") return several(node.minItems ?? 0, 3, () => make(node.items, depth));
    if (node.type === "integer") return number(node.minimum, node.maximum);
    if (node.type === "number") return random.pick([0, 0.5, 2, 2, 3]);
    if (node.type === "boolean") return chance(2);
    if (node.type !== "object") return node.const ?? random.pick(node.enum ?? known[node.names ?? "label"]);
    return Object.fromEntries(fieldsOf(node, depth).map((name) => [name, make(node.properties[name], depth + 1)]));
  }

  const count = () => make(ROOT.$defs.count, 3);
  /** One that compares two plain numbers would always go the same way. */
  const sharpened = (part) => {
    for (const comparison of [part.when ?? []].flat()) comparison.amount = count();
    return part;
  };

  function effect(depth = 0, actsOnCard = false) {
    const isNested = depth < 2 && chance(3);
    const isScoped = actsOnCard || (!isPlain && chance(3));
    const [node, rule] = random.pick(
      RULES.filter(([, each]) => Boolean(each.nests) === isNested && Boolean(each.needsScope) === isScoped),
    );
    for (;;) {
      const made = sharpened(make(node, depth));
      if (made.do && !chance(4)) made.do = effect(depth + 1, true);
      for (const { path, to } of rule.references?.(made) ?? [])
        if (path[0] !== "kind")
          path.slice(0, -1).reduce((holder, step) => holder[step], made)[path.at(-1)] = random.pick(known[to]);
      // Most ways to win at once are drawn again, so that runs last.
      if (made.kind === "SurviveWorld" && !chance(6)) return effect(depth);
      if (rule.schema.safeParse(made).success) return made;
    }
  }

  function trigger() {
    const { counter = random.pick(known.counter), ...made } = sharpened(make(ROOT.$defs.trigger, 0));
    return ["rise", "fall"].includes(made.on) ? { ...made, counter } : made;
  }

  function change() {
    const { of, forbids, ...fields } = ROOT.$defs.change.properties;
    const {
      by = random.pick([-1, 1, 2]),
      times,
      max,
      ...made
    } = sharpened(make({ type: "object", properties: fields }, 0));
    return chance(4) ? { forbids: make(forbids), ...made } : { of: make(of), ...made, by, times, max };
  }

  return { chance, number, several, effect, trigger, change };
}
