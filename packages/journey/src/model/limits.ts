/** The worlds that a Journey crosses. Stages count from 1, and the one after the last of these is the Wake. */
export const WORLD_COUNT = 3;
export const WAKE_STAGE = WORLD_COUNT + 1;

export const [LEAST_PACK, MOST_PACK] = [8, 16];
export const DOOR_COUNT = 2;
export const GIFT_COUNT = 3;
export const MEMORY_COUNT = 3;
/** A stage raises the cost of hazards that cost this much or more. */
export const LEAST_RAISED = 3;

/** The id of the last world. */
export const THE_WAKE = "the-wake";
/** The stop that is some encounter, and the scene that opens a Journey. */
export const [ENCOUNTER, GIFT] = ["encounter", "gift"];

/** The tags that the Journey puts on its own cards. */
export const [BOSS, OMEN, MEMORY] = ["Boss", "Omen", "Memory"];
