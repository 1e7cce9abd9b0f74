// As they are written, filters, counts, triggers and changes each come in dozens of shapes, and reading a field that
// may lie anywhere is slow. These copies have every field, in one order.
import type { Count, Filter } from "../language/amount.ts";
import type { Change, Trigger } from "../language/powers.ts";
import { rememberedFor } from "../model/remembered.ts";

/** Fails to compile if a copy lacks a field that one of its kind may have. */
type Every<T> = Record<T extends unknown ? keyof T : never, unknown>;

export const wholeFilter = rememberedFor((filter: Filter): Filter => {
  const { is, keyword, mark, template, frozen, self, beside, after, twin, paired } = filter;
  const { givesTools, upgradable, not, when } = filter;
  const whole = {
    is,
    keyword,
    mark,
    template,
    frozen,
    self,
    beside,
    after,
    twin,
    paired,
    givesTools,
    upgradable,
    not,
    when,
  };
  return whole satisfies Every<Filter>;
});

export const wholeCount = rememberedFor((count: Count): Count => {
  const { kind, name, of, in: pile, where, moment, counter, since, per, times, plus, max } = count as Every<Count>;
  const whole = { kind, name, of, in: pile, where, moment, counter, since, per, times, plus, max };
  return whole satisfies Every<Count> as Count;
});

export const wholeTrigger = ({ on, where, when, from, counter, every, limit, early, effect }: Trigger): Trigger =>
  ({ on, where, when, from, counter, every, limit, early, effect }) satisfies Every<Trigger>;

export const wholeChange = ({ of, forbids, by, times, max, where, when, from }: Change): Change =>
  ({ of, forbids, by, times, max, where, when, from }) satisfies Every<Change>;
