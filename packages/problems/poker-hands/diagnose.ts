import type { Diagnosis, Finding, Lab } from "@naipe/exercise/diagnosis";
import type { Rules } from "@naipe/poker-rules";
import type { Examination } from "../_poker/diagnosis/examination.ts";
import { rankingMarks, rankingRules } from "../_poker/diagnosis/marks.ts";
import { examination, rankingSlips } from "../_poker/diagnosis/mod.ts";
import type { Hand, Pair } from "../_poker/hand.ts";
import { mistakes } from "./mistakes.ts";
import { duelFacts } from "./phrases/mod.ts";
import type { Duel } from "./read.ts";
import { Sides } from "./sides.ts";
import { wordingSlips } from "./wording.ts";

const ANSWER = /\b(?:(?:black|white)\W{0,2}(?:wins?|won)|tie|draw)\b.*|^\W*(?:black|white)\W*$/i;
const LARGEST_RUN = 4000;

/** 1 where an answer says that Black wins, -1 White, and 0 neither. */
function winnerIn(answer = ""): number | undefined {
  const word = /black|white|tie|draw/i.exec(answer)?.[0].toLowerCase();
  return word === undefined ? undefined : word === "black" ? 1 : word === "white" ? -1 : 0;
}

export function diagnosis(rules: Rules, brief: boolean, names?: string[]): Diagnosis<Duel> {
  const duel = (pair: Pair): Duel => ({ names, hands: pair.map(({ cards }) => cards) });

  function prepare(
    lab: Lab<Duel>,
  ): {
    answersTo(pairs: Pair[]): Promise<(string | undefined)[]>;
    sides: Sides;
    exam: Examination;
  } {
    async function answersTo(pairs: Pair[]): Promise<(string | undefined)[]> {
      const answers = [];
      for (let from = 0; from < pairs.length; from += LARGEST_RUN) {
        const duels = pairs.slice(from, from + LARGEST_RUN).map(duel), lines = await lab.ask(duels);
        answers.push(...duels.map((_, i) => lines[i]));
      }
      return answers;
    }

    const sides = new Sides(async (pairs) => (await answersTo(pairs)).map(winnerIn));
    const suspects = lab.suspects.map(([{ hands }]) => hands);
    return {
      answersTo,
      sides,
      exam: examination(rules, lab, suspects, (pairs) => sides.compare(pairs)),
    };
  }

  async function marks(lab: Lab<Duel>): Promise<boolean[]> {
    const { sides, exam } = prepare(lab);
    const ofTies = await sides.tieSlips(exam), ofRanking = await rankingMarks(exam);
    const evenHanded = ofTies.length === 0 && (await sides.otherSlips(exam)).length === 0;
    return [evenHanded && ofRanking.length > 0, ...ofRanking];
  }

  async function examine(lab: Lab<Duel>): Promise<Finding<Duel>[]> {
    const { answersTo, sides, exam } = prepare(lab);
    const ofTies = await sides.tieSlips(exam);
    const ofRanking = await rankingSlips(exam, {
      kind: "side",
      does: duelFacts.namesLoser(),
      rule: duelFacts.firstIsBlack(),
    });
    const ofSides = await sides.otherSlips(exam);
    const logic = [
      ...ofTies,
      ...ofSides,
      ...ofRanking.filter(({ examples: [pair] }) =>
        !ofSides.some(({ touches }) => pair.every(touches!))
      ),
    ];
    const clean = {
      ...exam,
      isClean: (hand: Hand) => !logic.some(({ touches }) => touches?.(hand)),
    };
    return [...logic, ...await wordingSlips(clean, brief, answersTo, winnerIn)].map((
      { examples, ...slip },
    ) => ({
      ...slip,
      examples: examples.slice(0, 3).flatMap(([a, b]) => [[duel([a, b])], [duel([b, a])]]),
    }));
  }

  return {
    answerFinder: () => (line) => ANSWER.exec(line)?.[0],
    gist: (answer) => `${winnerIn(answer)}`,
    independent: true,
    examine,
    rules: [duelFacts.sidesRule(), ...rankingRules(rules, duelFacts.firstIsBlack())],
    marks,
    mistakes: mistakes(rules, brief),
  };
}
