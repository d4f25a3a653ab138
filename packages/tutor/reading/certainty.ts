// How much evidence is enough, wherever naipe learns or claims something of a program.

/** Fewer trials than this could all go one way by chance. */
export const LEAST_TRIALS = 5;
/** With this share of its answers foreseen, a program has been understood, whatever slips it has. */
export const MOSTLY = 0.8;
/** Where a second, rarer fault may spoil some answers, this share of them stands for all. */
export const NEARLY_ALL = 0.95;

/** The one test of a claim: it was put to enough trials, and not one went against it. */
export function holds<Trial>(trials: Trial[], cameTrue: (trial: Trial) => unknown): boolean {
  return trials.length >= LEAST_TRIALS && trials.every(cameTrue);
}
