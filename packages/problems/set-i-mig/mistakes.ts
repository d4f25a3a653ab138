import type { Mistake } from "@naipe/exercise/diagnosis";
import { type Score, scoreGame } from "@naipe/set-i-mig";
import { formatScore } from "./answer.ts";
import { faces, type Play, player } from "./misplay.ts";
import type { Game } from "./read.ts";

const DIALS: Record<string, Partial<Play>> = {
  "tie-to-anna": { tie: "anna" },
  "tie-to-nobody": { tie: "nobody" },
  "ivet-sees-hidden-card": { hiddenCard: "seen" },
  "hidden-card-worth-nothing": { hiddenCard: 0 },
  "hidden-card-worth-one": { hiddenCard: 2 },
  "ivet-ignores-anna": { hiddenCard: -Infinity },
  "ivet-stands-below-five": { ivetStandsOn: 0 },
  "ivet-draws-on-five": { ivetStandsOn: 11 },
  "anna-draws-on-six": { annaStandsOn: 13 },
  "seven-and-a-half-is-over": { annaLimit: 14, ivetLimit: 14 },
  "faces-worth-nothing": { ...faces(0), hiddenCard: 0 },
  "unfinished-round-counts": { cutInAnnas: "ahead", cutInIvets: "ahead" },
  "first-round-only": { firstRoundOnly: true },
};

function runningTotals(games: Game[]): string[] {
  const total: Score = { anna: 0, ivet: 0 };
  return games.map((game) => {
    const { anna, ivet } = scoreGame(game);
    total.anna += anna;
    total.ivet += ivet;
    return formatScore(total);
  });
}

export const mistakes: Mistake<Game>[] = [
  ...Object.entries(DIALS).map(([id, change]) => ({
    id,
    answers: (games: Game[]) => games.map(player(change)),
  })),
  { id: "score-not-reset", answers: runningTotals },
];
