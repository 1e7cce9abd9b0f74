import type { Scene } from "../../engine";
import { type Recipe, recipe } from "../../recipe";

/** No build has this colour, so an Omen is never taken for something to be had. */
export const BLOOD = 0xe8203c;

/** A recipe in the red air that Omens share. */
export const omen = (subject: Omit<Recipe, "accent">): (() => Scene) => recipe({ ...subject, accent: BLOOD });
