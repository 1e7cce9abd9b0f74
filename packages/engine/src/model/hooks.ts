/** The hooks that every hazard has. One with a timer has `onHatch` too. */
export const HOOKS = ["onCleared", "onPartialClear", "onDiscarded", "onEndOfTurn"] as const;
export const ALL_HOOKS = [...HOOKS, "onHatch"] as const;

/** An intent acts as a hook does, though it is no field of its own. */
export type Hook = (typeof ALL_HOOKS)[number] | "intent";

export const isHook = (field: string): field is Hook => field === "intent" || ALL_HOOKS.some((hook) => hook === field);
