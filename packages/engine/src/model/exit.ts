/** The only cards that the rules know by name. */
export const THE_WALKER = "The Walker";
export const SUMMON_DOOR = "Summon Door";
export const DOOR = "Door";

export const EXIT_CARDS: readonly string[] = [THE_WALKER, SUMMON_DOOR, DOOR];
