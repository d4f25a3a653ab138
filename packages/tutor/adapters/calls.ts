// The program cannot be run as it is, but one of its functions plays a case.

import { filledLines } from "@naipe/language/text";
import { best } from "../exercise/lists.ts";
import type { Spelling } from "../exercise/spelling.ts";
import { MOSTLY } from "../reading/certainty.ts";
import { learnPieces } from "../reading/piece_reader.ts";
import type { Adapter } from "../subject/adapter.ts";
import { patternsOf } from "./_samples.ts";
import { swapped, withSidesNamed } from "./_sides.ts";
import { callsFor } from "./calls/candidates.ts";
import { type Made, type Make, Makers } from "./calls/makers.ts";
import { list, Probe, shown } from "./calls/probe.ts";
import { formFacts } from "./phrases/mod.ts";
import { paidFor, type Search } from "./search.ts";
import { LUCK } from "./trial.ts";

/** So many calls are tried on so many cases, and the best of them on more. */
const HEATS = [{ calls: 800, cases: 20 }, { calls: 24, cases: Infinity }];
/** What follows each call's result in an output. */
const END_OF_PIECE = "\n\n";

interface TriedCall {
  call: Made<Spelling>;
  agreement: number;
  /** Those of its answers. */
  meanings: Set<string | undefined>;
}

/** The best call for each spelling of the cards. */
export async function* calls(search: Search): AsyncGenerator<Adapter> {
  const { exam, built, trial, budget } = search;
  const { spellings } = exam.reference!;
  const program = spellings && await built.probe?.();
  if (!program) return;
  const probe = new Probe(paidFor(budget, program), exam.milliseconds);
  const functions = await probe.functions();
  if (functions.length === 0) return;
  const examples = spellings(trial.easy[0][0]);
  const makers = await Makers.of(probe, functions, examples[0].sides.map(({ name }) => name));

  let candidates: Made<Spelling>[] = [];
  let isFound = false;
  for (const [i, example] of examples.entries()) {
    const spelled = (item: unknown): Spelling => spellings(item)[i];
    // Two spellings may differ only in a card that the example lacks, and then they share their calls.
    if (example.line !== examples[i - 1]?.line) {
      if (isFound) return;
      candidates = await callsFor(makers, trial.easy.flat().map(spelled), patternsOf(search));
    }
    const chosen = await bestCall(search, probe, candidates, trial.items.map(spelled));
    if (!chosen) continue;
    isFound ||= chosen.agreement >= trial.least;
    yield adapterFor(search, new Probe(program, exam.milliseconds), chosen, spelled);
  }
}

function adapterFor(
  { exam, trial }: Search,
  probe: Probe,
  { call, agreement, meanings }: TriedCall,
  spelled: (item: unknown) => Spelling,
): Adapter {
  const does = formFacts.called(shown(call.make(spelled(trial.easy[0][0]))));
  // One that never finds two hands equal, as a plain `max` does not, leaves ties to its caller.
  const givesEveryAnswer = (exam.reference!.answers.choices ?? []).every((each) =>
    meanings.has(each)
  );
  return {
    form: { id: "only-functions", does, rule: formFacts.rule() },
    doubt: formFacts.guessed(),
    isCall: true,
    mayBeHelper: agreement < MOSTLY || !givesEveryAnswer,
    async run({ items }) {
      const { texts, run } = await probe.call(items!().map(spelled).map(asked(call)));
      return {
        ...run,
        stdout: texts.map((text) => filledLines(text).join("\n") + END_OF_PIECE).join(""),
      };
    },
    split(output, items) {
      const pieces = output.split(END_OF_PIECE).slice(0, -1).slice(0, items.length);
      return pieces.map((piece, i) => withSidesNamed(piece, [spelled(items[i])]));
    },
  };
}

async function bestCall(
  { exam, trial }: Search,
  probe: Probe,
  all: Made<Spelling>[],
  allCases: Spelling[],
): Promise<TriedCall | undefined> {
  let left = all;
  let tried: TriedCall[] = [];
  for (const heat of HEATS) {
    const cases = allCases.slice(0, heat.cases);
    const some = left.slice(0, heat.calls);
    const values = await probe.try(some.flatMap((call) => cases.map(asked(call))));
    tried = some.map((call, i) => {
      const samples = cases.map((given, j) => ({
        piece: withSidesNamed(values[i * cases.length + j]?.text ?? "", [given]),
        right: trial.rights[j],
      }));
      const { agreement, read } = learnPieces(exam.reference!.answers, samples);
      return {
        call,
        agreement,
        meanings: new Set(samples.map(({ piece }) => read(piece).meaning)),
      };
    });
    tried.sort((a, b) => b.agreement - a.agreement);
    left = tried.map(({ call }) => call);
  }
  // Of those that may be as good, the plainest is kept.
  const good = tried.filter(({ agreement }) => agreement + LUCK >= tried[0].agreement);
  return best(good, ({ call }) => -all.indexOf(call));
}

/** A yes or a no can tell a tie only if it is asked from both sides. */
function asked({ make, text }: Made<Spelling>): Make<Spelling> {
  if (!/^(true|false)$/i.test(text.trim())) return make;
  return (game) => list([make(game), make(swapped(game))]);
}
