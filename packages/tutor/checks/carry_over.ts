import type { Random } from "@naipe/cards";
import type { Catalogue } from "../exercise/catalogue.ts";
import { sample } from "../exercise/lists.ts";
import type { Answered, Ask } from "../subject/ask.ts";
import { isWrong } from "./confirm.ts";
import type { Examined } from "./explain.ts";
import type { Finding } from "./finding.ts";
import { findingFacts } from "./phrases/mod.ts";

const ASKED_ALONE = 10;
/** How many other cases are put before one, in the search for a small example. */
const COMPANY = [1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 4, 4, 8, 8, 32, 128];

/** Whether wrong cases get another answer when they are alone in the input. */
export async function carryOver(
  catalogue: Catalogue,
  ask: Ask,
  { seen, left, predictions }: Examined,
  random: Random,
): Promise<Finding[]> {
  // A variable that sticks early in a long input looks just like a slip in every case after it.
  const explained = predictions.flatMap(({ telling }) => telling.filter(isWrong).slice(-1));
  const tried = [...sample(left, ASKED_ALONE, random), ...explained], spoilt: Answered[] = [];
  for (const together of tried) {
    const [alone] = await ask([together.case]);
    if (alone.said === alone.right) spoilt.push(together);
  }
  if (spoilt.length === 0) return [];

  let example = spoilt[0].run!;
  for (const [i, count] of COMPANY.entries()) {
    const last = spoilt[i % spoilt.length], at = seen.indexOf(last);
    const before = i < spoilt.length ? seen.slice(at - count, at) : sample(seen, count, random);
    const again = (await ask([...before.map((each) => each.case), last.case])).at(-1)!;
    if (!isWrong(again)) continue;
    example = again.run!;
    break;
  }
  const known = catalogue.slips.find((slip) => {
    if (slip.kind !== "carry-over") return false;
    const model = catalogue.model([...predictions.map(({ slip }) => slip), slip]);
    return [example, spoilt[0].run!].every(({ items, answers }) =>
      model.lines(items).join() === answers.join()
    );
  });
  const { does = findingFacts.carriesOver(), rule = findingFacts.freshStartRule() } = known ?? {};
  return [{ kind: "carry-over", does, rule, wrong: spoilt.length, tried: tried.length, example }];
}
