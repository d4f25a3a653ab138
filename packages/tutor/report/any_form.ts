// The verdict is that of the form that was asked for. The logic is marked in any form that is found.

import type { Fact } from "@naipe/language/facts";
import { examFor, otherWay, REACHED } from "../adapters/find.ts";
import { byGists, withoutForm } from "../adapters/free_form.ts";
import { formFacts } from "../adapters/phrases/mod.ts";
import type { Handles, Way } from "../adapters/way.ts";
import { diagnose, type Diagnosis, smallestFailure } from "../checks/diagnose.ts";
import type { Finding } from "../checks/finding.ts";
import { judge, type Judgement } from "../marks/judge.ts";
import { creditOf, isEarned } from "../marks/marks.ts";
import type { Checked, Program } from "../verdict/program.ts";
import type { Exam } from "../verdict/tester.ts";
import { detailOf, notRun, type Result, resultOf, secretFailuresIn } from "./result.ts";

const MOSTLY_RIGHT = 0.8;

/** One that did not compile may still have been built with some help, or have a probe. */
export interface Built extends Handles {
  failure?: Fact;
  program?: Program;
  checked?: Checked;
}

/** With `isFree`, only the logic counts. */
export async function assessInAnyForm(exam: Exam, built: Built, isFree: boolean): Promise<Result> {
  const { failure, program, checked } = built, asked = program && await judge(exam, program);
  const way = asked?.verdict === "AC" ? undefined : await otherWay(exam, built, asked, isFree);
  let own = way ? await judge(examFor(exam, way, isFree), way.program) : asked, form = way?.does;
  if (!own) return notRun(exam, "CE", failure!);
  // A translation passes on the words that its trial was too short to learn.
  if (way?.givesGists ? own.form?.ownWords : isFree) {
    const free = await freed(own);
    if (free !== own && (free.verdict === "AC" || !hasKeptForm(own))) {
      form ??= formFacts.inOwnForm();
    }
    own = free;
  }

  const isOwnRun = own === asked, result = await resultOf(own, isOwnRun ? checked : undefined);
  if (isOwnRun && !failure) return result;
  // What a helper lacks, the program may well have, so a call that lacks much teaches nothing.
  const lacksMuch = way && (way.agreement < MOSTLY_RIGHT || creditOf(result.marks) < REACHED);
  if (way?.mayBePart && lacksMuch) result.diagnosis?.findings.splice(0);
  const doubts = [...way || failure ? [formFacts.guessed()] : [], ...result.doubts];
  const reached = { ...result, form, doubts, dialect: result.dialect ?? exam.dialect?.name };
  if (isFree) return reached;

  const lost = ["suite", ...way ? ["form"] : [], ...way?.oneAtATime ? ["long-inputs"] : []];
  const marks = result.marks.map((mark) => lost.includes(mark.id) ? { ...mark, passed: 0 } : mark);
  if (failure) return { ...reached, marks, verdict: "CE", score: 0, detail: failure };
  const shown = await faultsOfForm(asked!, way!, built);
  return {
    ...reached,
    marks,
    verdict: asked!.verdict,
    score: asked!.score,
    secretFailures: secretFailuresIn(asked!.runs),
    detail: detailOf(exam, shown.smallest),
    diagnosis: { ...shown, findings: [...shown.findings, ...result.diagnosis?.findings ?? []] },
  };
}

/** Why it fails as it was asked. The rule on reading and printing is quoted only if it is surely broken. */
async function faultsOfForm(asked: Judgement, way: Way, built: Built): Promise<Diagnosis> {
  // A main that reads its input and then goes wrong has a fault of its own, which no call can show.
  const hasMain = way.mayBePart && built.mayReadInput &&
    asked.runs.some(({ got, ending }) => ending || got.trim());
  const mayReadAll = way.oneAtATime && asked.form!.runs.some(({ answers }) => answers.length > 1);
  const shown = hasMain
    ? await diagnose(asked, built.checked)
    : { ...await smallestFailure(asked), findings: [] };
  const ofForm: Finding = {
    kind: "format",
    does: way.does,
    rule: hasMain || mayReadAll ? undefined : way.rule ?? formFacts.rule(),
    wrong: 1,
    tried: 1,
    example: shown.smallest,
  };
  return { ...shown, findings: [...shown.findings.slice(0, 1), ofForm] };
}

/** For a program that can only be given an input. */
export function assessByInput(exam: Exam, program: Program, isFree: boolean): Promise<Result> {
  const start: Handles["start"] = ({ stdin = "" }, limits) => program(stdin, limits);
  return assessInAnyForm(exam, { program, start, fileNames: [], mayReadInput: true }, isFree);
}

function hasKeptForm({ marks, runs }: Judgement): boolean {
  return marks.some((mark) => mark.id === "form" && isEarned(mark)) ||
    runs.some(({ verdict }) => verdict === "AC");
}

/** The same program, judged by its answers alone, if it gives any. */
async function freed(judgement: Judgement): Promise<Judgement> {
  const { verdict, form } = judgement;
  if (verdict === "AC" || !form?.runs.some(({ answers }) => answers.length > 0)) return judgement;
  if (form.tester.exam.suite.tests.some(({ items }) => !items)) return judgement;
  const free = await judge({ ...byGists(form.tester.exam), dialect: undefined }, withoutForm(form));
  return { ...free, doubts: judgement.doubts };
}
