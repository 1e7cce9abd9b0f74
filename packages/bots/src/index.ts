export type { Bot, Plan } from "./bot.ts";
export { BOT_NAMES, BOTS, type BotName } from "./players/index.ts";
export { type BotRun, MAX_TURNS, playOn, playRun, type Step } from "./run.ts";
