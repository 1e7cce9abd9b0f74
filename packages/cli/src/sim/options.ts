import type { BotName } from "@walkers-wake/bots";
import type { JsonOption } from "../options.ts";

export interface SimOptions extends JsonOption {
  readonly bot: BotName;
  readonly runs: number;
  readonly seed: string;
  readonly depth: number;
  readonly jobs?: number;
  readonly withoutRewards?: boolean;
  readonly with?: readonly string[];
  readonly without?: readonly string[];
  readonly html?: string;
  /** These two are for Journeys alone. */
  readonly draft?: string;
  readonly each?: boolean;
}

/** A report that is ready, in each of its forms. */
export interface Presentation {
  readonly report: object;
  print(): void;
  /** The chart library is large, so it is loaded only when it is needed. */
  html(): Promise<string>;
}
