/** How long rivals are compared. */
export interface RaceRules {
  readonly rounds: number;
  /** The most rivals in the first round. Fewer go on to each later one. */
  readonly width: number;
  /** After one sample, a rival this many points behind the leader drops out. More samples narrow it. */
  readonly margin: number;
}

export interface Rival<T> {
  readonly entry: T;
  /** The mean of `samples` scores. */
  score: number;
  samples: number;
}

/**
 * Scores the leading rivals again and again, all on the same deal in a round, and returns them best first.
 * `sample` gives null for one whose score needs no more of them, or when the budget is spent.
 */
export function race<T>(
  rivals: readonly Rival<T>[],
  { rounds, width, margin }: RaceRules,
  sample: (entry: T, round: number) => number | null,
): Rival<T>[] {
  const byScore = (a: Rival<T>, b: Rival<T>): number => b.score - a.score;
  const ranked = rivals.toSorted(byScore);
  for (let round = 1; round <= rounds; round++) {
    const cutoff = (ranked[0]?.score ?? 0) - margin / round;
    const places = Math.max(2, Math.ceil(width / Math.sqrt(round)));
    const field = ranked.slice(0, places).filter(({ score }) => score >= cutoff);
    if (field.length < 2) break;
    for (const rival of field) {
      const score = sample(rival.entry, round);
      if (score !== null) rival.score += (score - rival.score) / ++rival.samples;
    }
    ranked.sort(byScore);
  }
  return ranked;
}
