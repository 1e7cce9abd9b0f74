import {
  type Amount,
  type Effect,
  type Host,
  hostsOf,
  resourcesOf,
  ruleFor,
  stepsOf,
  type World,
} from "@walkers-wake/engine";

/** The counters that can go each way in a world. */
export type Movements = Readonly<Record<"rise" | "fall", ReadonlySet<string>>>;

/** Every run moves these, whatever its world. */
const ALWAYS = { rise: ["hp", "energy"], fall: ["hp", "energy", "discardsLeft"] };

/** The game's own rules spend these. */
const SPENT = ["heat", "light", "brace", "snatches"];

function canBe(sign: 1 | -1, amount: Amount): boolean {
  if (typeof amount === "number") return amount * sign > 0;
  const { times = 1, plus = 0, max = 0 } = amount;
  return times * sign > 0 || plus * sign > 0 || (sign < 0 && max < 0);
}

/** The counters that a step can move one way. Kinds other than `Change` lower only those that can always fall. */
export function movedBy(effect: Effect, sign: 1 | -1): string[] {
  if (effect.kind === "Change") return canBe(sign, effect.by) ? [effect.counter] : [];
  const references = sign > 0 && effect.kind !== "ThawCards" ? (ruleFor(effect).references?.(effect) ?? []) : [];
  return references.flatMap(({ to, name, isWritten }) => (to === "counter" && isWritten ? name : []));
}

export function movementsIn(world: World): Movements {
  const hosts = hostsOf(world).map(({ host }) => host);
  const steps = hosts.flatMap(stepsOf);
  const moved = (sign: 1 | -1): string[] => [
    ...steps.flatMap(({ effect }) => movedBy(effect, sign)),
    ...[...resourcesOf(world).values()].flatMap(({ name, eachTurn }) => (eachTurn * sign > 0 ? name : [])),
  ];
  const paid = hosts.flatMap((host: Host) => Object.keys(("pays" in host && host.pays) || {}));
  return {
    rise: new Set([...ALWAYS.rise, ...moved(1)]),
    fall: new Set([...ALWAYS.fall, ...SPENT, ...paid, ...moved(-1)]),
  };
}
