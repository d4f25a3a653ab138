// A player with a dial for each thing that a program may get wrong. A test holds it equal to the
// rules while no dial is turned.

import { SPANISH_CARDS } from "@naipe/cards";
import { type HalfPoints, halfPoints, type Player, SET_I_MIG } from "@naipe/set-i-mig";
import { formatScore } from "./answer.ts";
import type { Game } from "./read.ts";

export type Ending = "annaOver" | "ivetOver" | "tie" | "annaHigher" | "ivetHigher";
export type Credit = Player | "nobody";

export type Play = Record<Ending, Credit> & Record<`worth${number}`, HalfPoints> & {
  annaStandsOn: HalfPoints;
  ivetStandsOn: HalfPoints;
  annaLimit: HalfPoints;
  ivetLimit: HalfPoints;
  hiddenCard: HalfPoints | "seen";
  hidesLast: boolean;
  ivetNeedsEither: boolean;
  ivetPlaysOn: boolean;
  /** Who gets a round in which the cards run out, in each player's turn. */
  cutInAnnas: Credit | "ahead";
  cutInIvets: Credit | "ahead";
  lastRoundLost: boolean;
  firstRoundOnly: boolean;
  skipsCard: boolean;
  swapped: boolean;
  annaStartsAt: number;
  ivetStartsAt: number;
  annaHolds: HalfPoints;
  ivetHolds: HalfPoints;
};

export const RIGHT: Play = {
  ...Object.fromEntries(SPANISH_CARDS.map((card) => [`worth${card}`, halfPoints(card)])),
  annaStandsOn: SET_I_MIG.annaStandsOn,
  ivetStandsOn: SET_I_MIG.ivetStandsOn,
  annaLimit: SET_I_MIG.limit,
  ivetLimit: SET_I_MIG.limit,
  hiddenCard: SET_I_MIG.hiddenCard,
  hidesLast: false,
  ivetNeedsEither: false,
  ivetPlaysOn: false,
  annaOver: "ivet",
  ivetOver: "anna",
  tie: SET_I_MIG.tieWinner,
  annaHigher: "anna",
  ivetHigher: "ivet",
  cutInAnnas: "nobody",
  cutInIvets: "nobody",
  lastRoundLost: false,
  firstRoundOnly: false,
  skipsCard: false,
  swapped: false,
  annaStartsAt: 0,
  ivetStartsAt: 0,
  annaHolds: 0,
  ivetHolds: 0,
};

export function faces(worth: HalfPoints): Partial<Play> {
  return { worth10: worth, worth11: worth, worth12: worth };
}

export function endingOf(anna: HalfPoints, ivet: HalfPoints, play = RIGHT): Ending {
  if (anna > play.annaLimit) return "annaOver";
  if (ivet > play.ivetLimit) return "ivetOver";
  return anna === ivet ? "tie" : anna > ivet ? "annaHigher" : "ivetHigher";
}

/** How a program that plays so answers a game. */
export function player(change: Partial<Play>): (game: Game) => string {
  const play = { ...RIGHT, ...change } as Play;
  const worths = Array.from({ length: 13 }, (_, card) => play[`worth${card}`]);
  return (game) => {
    const won = { anna: play.annaStartsAt, ivet: play.ivetStartsAt, nobody: 0 };
    let next = 0;

    function round(): Credit {
      const first = next;
      let anna = play.annaHolds, ivet = play.ivetHolds;
      const cut = (credit: Credit | "ahead"): Credit =>
        credit !== "ahead" ? credit : anna > ivet ? "anna" : "ivet";
      do {
        if (next === game.length) return cut(play.cutInAnnas);
        anna += worths[game[next++]];
      } while (anna < play.annaStandsOn && anna <= play.annaLimit);
      if (anna <= play.annaLimit || play.ivetPlaysOn) {
        const hidden = worths[game[play.hidesLast ? next - 1 : first]];
        const least = play.hiddenCard === "seen" ? anna : anna - hidden + play.hiddenCard;
        const target = (play.ivetNeedsEither ? Math.min : Math.max)(play.ivetStandsOn, least);
        do {
          if (next === game.length) return cut(play.cutInIvets);
          ivet += worths[game[next++]];
        } while (ivet < target && ivet <= play.ivetLimit);
      }
      return play.lastRoundLost && next === game.length
        ? "nobody"
        : play[endingOf(anna, ivet, play)];
    }

    while (next < game.length) {
      won[round()]++;
      if (play.firstRoundOnly) break;
      if (play.skipsCard) next++;
    }
    return formatScore(play.swapped ? { anna: won.ivet, ivet: won.anna } : won);
  };
}
