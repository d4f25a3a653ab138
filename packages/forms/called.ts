// Of the calls that may play a case, the one that agrees best with the truth.

import type { Spelling } from "@naipe/exercise/reference";
import type { Program } from "@naipe/judge/program";
import { callsFor } from "./calls.ts";
import { type Made, type Make, Makers } from "./makers.ts";
import { formFacts } from "./phrases/mod.ts";
import { list, Probe, shown } from "./probe.ts";
import { type Reading, readingOf, translated, type Trial, withSidesNamed } from "./trial.ts";
import type { Way } from "./way.ts";

/** So many calls are tried on so many cases, and the best of them on more. */
const HEATS = [{ calls: 800, cases: 20 }, { calls: 24, cases: Infinity }];

/** The best call for each spelling of the cards. */
export async function* calledWays(trial: Trial, program: Program): AsyncGenerator<Way> {
  const probe = new Probe(program, trial.limits), functions = await probe.functions();
  if (functions.length === 0) return;
  const makers = await Makers.of(probe, functions), { spellings } = trial.reference;
  let searched = "", made: Made<Spelling>[] = [], isFound = false;
  for (const i of spellings!(trial.easy[0]).keys()) {
    const spelled = (item: unknown): Spelling => spellings!(item)[i];
    const easy = trial.easy.map(spelled);
    // Two spellings may differ only in a card that those cases lack.
    if (easy[0].line !== searched) {
      if (isFound) return;
      [searched, made] = [easy[0].line, await callsFor(makers, easy)];
    }
    let calls: { make: Make<Spelling>; said: string; reading?: Reading }[] = made.map((
      { make, text },
    ) => ({
      make: /^(true|false)$/i.test(text.trim()) ? bothWays(make) : make,
      said: shown(make(easy[0])),
    }));
    for (const heat of HEATS) {
      const cases = trial.items.slice(0, heat.cases).map(spelled);
      calls = calls.slice(0, heat.calls);
      const values = await probe.try(calls.flatMap(({ make }) => cases.map(make)));
      calls = calls.map((call, place) => {
        const texts = cases.map((each, j) =>
          withSidesNamed(values[place * cases.length + j]?.text ?? "", each)
        );
        return { ...call, reading: readingOf(trial, texts) };
      }).sort((a, b) => b.reading.agreement - a.reading.agreement);
    }
    if (calls.length === 0) continue;
    const { make, said, reading } = calls[0];
    isFound ||= reading!.agreement >= trial.least;
    yield {
      does: formFacts.called(said),
      agreement: reading!.agreement,
      givesGists: true,
      program: translated(trial, reading!, async (items) => {
        const cases = items.map(spelled), given = await probe.call(cases.map(make));
        return { ...given, texts: given.texts.map((text, j) => withSidesNamed(text, cases[j])) };
      }),
    };
  }
}

/** A yes or a no can tell a tie only if it is asked from both sides. */
function bothWays(make: Make<Spelling>): Make<Spelling> {
  return (game) => list([make(game), make({ ...game, sides: game.sides.toReversed() })]);
}
