type Data = Readonly<Record<string, unknown>>;

export interface Recipe {
  readonly title: string;
  /** A part of a `cards.json`. */
  readonly data: Data;
  /** What `wake cards` prints for it. */
  readonly text: readonly string[];
  /** Scenarios, less their name and their world. */
  readonly trials: readonly Data[];
}

function blocksOf(section: string, language: string): string[] {
  return Array.from(
    section.matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)\\n\`\`\`$`, "gms")),
    ([, body = ""]) => body,
  );
}

/** The manual's cookbook, read from its page. `props` are the plain cards that any recipe may name. */
export function readCookbook(page: string): { props: Data; recipes: Recipe[] } {
  const [opening = "", ...sections] = page.replaceAll("\r", "").split(/^## /m);
  const recipes = sections.map((section): Recipe => {
    const [data, ...trials] = blocksOf(section, "json").map((block) => JSON.parse(block));
    const text = blocksOf(section, "text")[0]?.split("\n") ?? [];
    return { title: section.slice(0, section.indexOf("\n")), data, text, trials: trials.flat() };
  });
  return { props: JSON.parse(blocksOf(opening, "json")[0] ?? "{}").cardTemplates, recipes };
}
