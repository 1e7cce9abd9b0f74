import {
  BUILT_IN,
  checkRules,
  checkTemplate,
  deepFreeze,
  HOOKS,
  hasErrors,
  powersSchema,
  Random,
  seedStream,
  TAGS,
  templateSchema,
} from "@walkers-wake/engine";
import { SHARED_TEMPLATES } from "../src/index.ts";
import { compileCards } from "../src/validate/cards.ts";
import { grammar } from "./grammar.ts";

const OWN_TAGS = ["Wet", "Très Sec", "Timer Bomb"];
const NAMES = {
  player: ["constructor", "Café 🧊", "<b>a.b</b>", "7", "A Name Of Exactly Forty Characters, Yes."],
  world: ["toString", "Gap", "witness.Gap", "0", "Hydra"],
  keepsake: ["hasOwnProperty", "#1 ~ $& Fan"],
  pool: ["valueOf", "tools"],
  counter: ["Air", "constructor", "$& #~"],
  mark: ["Rust", "toString", "~#$'"],
};
const shared = (kind) =>
  Object.keys(SHARED_TEMPLATES).filter((id) => SHARED_TEMPLATES[id].kind === kind && id !== "The Walker");
const viaJson = (value) => JSON.parse(JSON.stringify(value));

function knownNames(isPlain) {
  const own = (kind) => (isPlain ? [] : NAMES[kind]);
  const player = [...NAMES.player, ...NAMES.player, ...shared("player")];
  const world = [...NAMES.world, ...shared("world")];
  return {
    ...{ player, world, keepsake: NAMES.keepsake, pool: NAMES.pool, mark: NAMES.mark },
    card: [...NAMES.player, ...NAMES.world, ...NAMES.keepsake],
    counter: [...BUILT_IN.keys(), ...own("counter"), ...own("counter")],
    keyword: [...TAGS, ...OWN_TAGS, "Concealed"],
    label: ["Left", "$& Right"],
  };
}

/** Cards with no rules yet, and all that their rules may name. */
function outline(random, { chance, number, several }, known, isPlain) {
  const tags = () => random.take([...TAGS, ...OWN_TAGS], random.below(3));
  const each = (kind, make) => NAMES[kind].map((name) => [name, make()]);
  const drift = () => (chance(2) ? { eachTurn: number(-99, 99) } : {});
  const copies = (names, most) =>
    several(1, most, () => ({ templateId: random.pick(names), count: 1 + random.below(3) }));
  const act = (name, ...closer) => {
    const cards = [...copies(NAMES.world, 3), ...closer];
    const from = !isPlain && chance(2) && copies(NAMES.world, 3);
    return { name, cards, ...(from && { some: { count: 1 + random.below(from.length), from } }) };
  };
  const hazard = () => {
    const concealed = chance(5) ? [`Concealed:${number(1, 99)}`] : [];
    return { kind: "world", cost: number(1, 99), keywords: [...tags(), ...concealed] };
  };
  const entry = (template) => (chance(3) ? { template, weight: number(1, 99) } : template);
  return {
    worldId: "my-world",
    threat: random.pick(NAMES.world),
    startHeat: number(0, 99),
    startLight: number(0, 99),
    keywords: OWN_TAGS,
    ...(!isPlain && {
      counters: Object.fromEntries(
        each("counter", () => ({
          help: "Help.",
          start: number(0, 4),
          ...(chance(2) && { max: number(4, 99) }),
          ...drift(),
        })),
      ),
      marks: Object.fromEntries(each("mark", () => ({ help: "Help.", stays: chance(2), ...drift() }))),
    }),
    cardTemplates: Object.fromEntries([
      ...each("player", () => ({ kind: "player", energyCost: random.below(2), exhaust: chance(4), keywords: tags() })),
      ...each("world", hazard),
      ...each("keepsake", () => ({ kind: "keepsake", keywords: tags() })),
    ]),
    starterDeck: [...copies(NAMES.player, 6), ...(chance(8) ? [] : copies(["Explore", "Shove"], 2))],
    boonPools: Object.fromEntries(
      each("pool", () => several(1, 4, () => entry(random.pick(chance(5) ? NAMES.keepsake : known.player)))),
    ),
    deckComposition: { acts: [act("One"), act("Two"), act("Three", { templateId: "The Walker", count: 1 })] },
  };
}

/** For each kind of host, the sets of fields that it may get: one in how many does, and how to write it. */
function partsFor(random, { chance, number, several, effect, trigger, change }, isPlain) {
  const amounts = (names) => ({ [random.pick(names)]: number(1, 99) });
  const language = (...parts) => (isPlain ? [] : parts);
  const powers = (odds) =>
    language(
      [odds, ({ triggers = [] }) => ({ triggers: [...triggers, trigger()] })],
      [odds * 3, ({ triggers = [] }) => ({ triggers: [...triggers, trigger()] })],
      [odds + 1, () => ({ changes: several(1, 2, change) })],
    );
  const common = language([4, () => ({ marks: amounts(NAMES.mark) })], [8, () => ({ flavour: "Prose." })]);
  const gift = (template) => ({ kind: "Sequence", steps: [{ kind: "GainKeepsake", template }, effect(1)] });
  return {
    player: [
      [1, () => ({ effect: !isPlain && chance(5) ? gift(random.pick(NAMES.keepsake)) : effect() })],
      [6, () => ({ retain: true })],
      ...language([8, () => ({ energyCost: "X" })], [8, () => ({ pays: amounts([...NAMES.counter, "hp", "energy"]) })]),
      ...[...common, ...powers(4)],
      [2, () => ({ upgrade: chance(2) ? { effect: effect() } : { energyCost: 0, exhaust: false } })],
    ],
    world: [
      ...HOOKS.map((hook) => [1, () => (chance(3) ? {} : { [hook]: effect() })]),
      [3, () => ({ timer: number(1, 99), onHatch: effect() })],
      [4, () => ({ intents: several(1, 3, () => effect()) })],
      ...["discardable", "canExile"].map((field) => [5, () => ({ [field]: false })]),
      [4, () => ({ keepsProgress: true })],
      ...[...common, ...powers(3)],
      [3, () => ({ upgrade: { cost: number(1, 99), onCleared: effect() } })],
    ],
    keepsake: [
      ...common,
      ...powers(1),
      ...language([
        2,
        ({ triggers = [] }) => ({ triggers: [...triggers, { ...trigger(), effect: { kind: "DestroySelf" } }] }),
      ]),
      [3, () => ({ upgrade: { keywords: [] } })],
    ],
    rules: powers(1),
  };
}

const MOST_TRIES = 12;

/** Writes rules on an outline, a part at a time, and keeps each part that validation accepts. */
function written(random, isPlain, wildness) {
  const known = knownNames(isPlain);
  const words = grammar(random, known, wildness, isPlain);
  const [cards, parts] = [outline(random, words, known, isPlain), partsFor(random, words, isPlain)];
  const { world } = compileCards(cards).value;
  const fill = (host) => {
    const [schema, check] = host.kind ? [templateSchema, checkTemplate] : [powersSchema, checkRules];
    for (const [odds, write] of parts[host.kind ?? "rules"])
      for (let tries = words.chance(odds) ? MOST_TRIES : 0; tries > 0; tries--) {
        const part = viaJson(write(host));
        const { data } = schema.safeParse({ ...(host.kind && host), ...part });
        if (!data || hasErrors(check(world, data, host === cards.rules))) continue;
        Object.assign(host, part);
        break;
      }
  };
  if (!isPlain) cards.rules = {};
  for (const host of [cards.cardTemplates, cards.marks ?? {}, isPlain ? [] : [cards.rules]].flatMap(Object.values))
    fill(host);
  return cards;
}

/** Takes out the trigger, the change or the field that an error is in. */
function withdraw(cards, path) {
  const depth = path[0] === "rules" ? 1 : 2;
  const host = path.slice(0, depth).reduce((holder, step) => holder[step], cards);
  for (const field of ["timer", "onHatch"].includes(path[depth]) ? ["timer", "onHatch"] : [path[depth]])
    delete host[field];
}

function generate(seed, wildness) {
  const random = new Random(seedStream(String(seed), "world"));
  const cards = written(random, random.below(5) === 0, wildness);
  // Some mistakes show only in the whole world.
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const { value, problems } = compileCards(cards);
    if (!hasErrors(problems)) return { cards, world: deepFreeze(value.world) };
    for (const { path } of problems.filter(({ severity }) => severity === "error")) withdraw(cards, path);
  }
  throw new Error(`Seed ${seed} gives no valid world: ${JSON.stringify(compileCards(cards).problems)}`);
}

/** The `cards.json` of a valid world. One in five counts, tests and picks nothing, as the rules have a short way for those. */
export const generateCards = (seed, wildness = 25) => generate(seed, wildness).cards;

const worlds = new Map();

export function generatedWorld(seed) {
  if (!worlds.has(seed)) worlds.set(seed, generate(seed, 25).world);
  return worlds.get(seed);
}
