/** How a picture is made smaller. */
export interface Recipe {
  /** In pixels. */
  readonly width: number;
  readonly quality: number;
}

/** Most of a picture's bytes are its grain, so a copy without it is a quarter of the size. By the picture's address. */
export const LIGHT_RECIPES: readonly (readonly [RegExp, Recipe])[] = [
  [/\/title-/, { width: 1366, quality: 38 }],
  [/\/between-/, { width: 800, quality: 42 }],
  [/-poster-/, { width: 144, quality: 52 }],
  [/-reality-/, { width: 720, quality: 38 }],
  [/-cardfront-/, { width: 230, quality: 45 }],
  [/\/journey-inset-the-/, { width: 576, quality: 48 }],
  [/-inset-/, { width: 288, quality: 46 }],
];

export function lightRecipeOf(url: string): Recipe | undefined {
  const file = url.slice(url.lastIndexOf("/"));
  return LIGHT_RECIPES.find(([pattern]) => pattern.test(file))?.[1];
}

/** The address of a picture's light copy, which is beside it. One that has none stands for itself. */
export function lightUrlOf(url: string, prefix: string): string {
  return lightRecipeOf(url) ? url.replace(/[^/]+$/, `${prefix}$&`) : url;
}
