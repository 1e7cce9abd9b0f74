import { useState } from "preact/hooks";
import type * as z from "zod";
import { useGame } from "../services/game.ts";
import { recall, remember } from "../services/route/memory.ts";

/** State that is as it was left when Back, Forward or a reload returns to this screen. */
export function useRemembered<T>(name: string, schema: z.ZodType<T>, initial: T): [T, (value: T) => void] {
  const key = `${useGame().navigation.visit.screen} ${name}`;
  const [value, setValue] = useState(() => recall(key, schema) ?? initial);
  const change = (next: T): void => {
    remember(key, next);
    setValue(next);
  };
  return [value, change];
}
