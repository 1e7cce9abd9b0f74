import type { Bot } from "../bot.ts";
import { expert } from "./expert.ts";
import { flee } from "./flee.ts";
import { planner } from "./planner.ts";
import { random } from "./random.ts";

/** Weakest first. */
export const BOT_NAMES = ["random", "flee", "planner", "expert"] as const;
export type BotName = (typeof BOT_NAMES)[number];

export const BOTS: Readonly<Record<BotName, Bot>> = { random, flee, planner, expert };
