import { getRecord, getRun } from "./storage.ts";

export const seedInProgress = async (page) => (await getRun(page))?.progress.story.info.seed;
export const runsFinished = async (page) => (await getRecord(page, "current", "profile"))?.runs ?? 0;
