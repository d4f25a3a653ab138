// Of the calls that may play a case, the one that agrees best with the truth.

import { best } from "../exercise/lists.ts";
import type { Spelling } from "../exercise/reference.ts";
import type { Program } from "../verdict/program.ts";
import { callsFor } from "./calls.ts";
import { type Made, type Make, Makers } from "./makers.ts";
import { formFacts } from "./phrases/mod.ts";
import { list, Probe, shown, text } from "./probe.ts";
import { type Patterns, swapped } from "./samples.ts";
import { type Reading, readingOf, translated, type Trial, withSidesNamed } from "./trial.ts";
import type { Way } from "./way.ts";

/** So many calls are tried on so many cases, and the best of them on more. */
const HEATS = [{ calls: 800, cases: 20 }, { calls: 24, cases: Infinity }];
/** A call that is wrongly made may do this much better by luck, so the plainer one is kept. */
const AS_GOOD = 0.02;

/** The best call for each spelling of the cards. */
export async function* calledWays(
  trial: Trial,
  program: Program,
  patterns: Patterns,
): AsyncGenerator<Way> {
  const probe = new Probe(program, trial.limits), functions = await probe.functions();
  if (functions.length === 0) return;
  const { spellings } = trial.reference, [{ sides }] = spellings!(trial.easy[0]);
  const makers = await Makers.of(probe, functions, sides.map(({ name }) => name));
  let searched = "", made: Made<Spelling>[] = [], isFound = false;
  for (const i of spellings!(trial.easy[0]).keys()) {
    const spelled = (item: unknown): Spelling => spellings!(item)[i];
    const easy = trial.easy.map(spelled);
    // Two spellings may differ only in a card that those cases lack.
    if (easy[0].line !== searched) {
      if (isFound) return;
      [searched, made] = [
        easy[0].line,
        (await callsFor(makers, easy, patterns)).flatMap((call) => eitherFirst(call, easy[0])),
      ];
    }
    const chosen = await bestCall(trial, probe, made, trial.items.map(spelled));
    if (!chosen) continue;
    const { reading } = chosen, make = asked(chosen.call);
    isFound ||= reading.agreement >= trial.least;
    yield {
      does: formFacts.called(shown(chosen.call.make(easy[0]))),
      agreement: reading.agreement,
      givesGists: true,
      mayBePart: true,
      program: translated(trial, reading, async (items) => {
        const cases = items.map(spelled), given = await probe.call(cases.map(make));
        return { ...given, texts: given.texts.map((text, j) => withSidesNamed(text, cases[j])) };
      }),
    };
  }
}

async function bestCall(
  trial: Trial,
  probe: Probe,
  all: Made<Spelling>[],
  allCases: Spelling[],
): Promise<{ call: Made<Spelling>; reading: Reading } | undefined> {
  let calls = all, tried: { call: Made<Spelling>; reading: Reading }[] = [];
  for (const heat of HEATS) {
    const cases = allCases.slice(0, heat.cases), some = calls.slice(0, heat.calls);
    const values = await probe.try(some.flatMap((call) => cases.map(asked(call))));
    tried = some.map((call, i) => {
      const texts = cases.map((each, j) =>
        withSidesNamed(values[i * cases.length + j]?.text ?? "", each)
      );
      return { call, reading: readingOf(trial, texts) };
    }).sort((a, b) => b.reading.agreement - a.reading.agreement);
    calls = tried.map(({ call }) => call);
  }
  const good = tried.filter(({ reading }) =>
    reading.agreement >= tried[0].reading.agreement - AS_GOOD
  );
  return best(good, ({ call }) => -all.indexOf(call));
}

/** One that names the players without being told their names may want the second one's hand first. */
function eitherFirst(call: Made<Spelling>, game: Spelling): Made<Spelling>[] {
  const said = call.text.toLowerCase();
  const names = game.sides.some(({ name }) => said.includes(name.toLowerCase()));
  if (!names || call.make(game).includes(text(game.sides[0].name))) return [call];
  return [call, { ...call, make: (game) => call.make(swapped(game)) }];
}

/** A yes or a no can tell a tie only if it is asked from both sides. */
function asked({ make, text }: Made<Spelling>): Make<Spelling> {
  if (!/^(true|false)$/i.test(text.trim())) return make;
  return (game) => list([make(game), make(swapped(game))]);
}
