/** The oldest browsers that the game runs on, by their names in MDN's compatibility data. */
export const FLOOR = { chrome: "111", firefox: "115", safari: "16.4", safari_ios: "16.4" } as const;
