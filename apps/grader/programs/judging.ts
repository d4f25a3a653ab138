import { joined } from "@naipe/language/facts";
import { UserError } from "@naipe/language/user_error";
import { parsePath } from "@naipe/terminal/paths";
import type { Built } from "@naipe/tutor/adapters/built";
import { agreementOn } from "@naipe/tutor/adapters/trial";
import { assess } from "@naipe/tutor/assess";
import type { Exam } from "@naipe/tutor/exercise/exam";
import { creditOf } from "@naipe/tutor/marks/marks";
import type { Assessment } from "@naipe/tutor/report/assessment";
import { asAsked } from "@naipe/tutor/subject/adapter";
import { Budget } from "@naipe/tutor/subject/budget";
import type { Options } from "@naipe/tutor/subject/examine";
import { Runner } from "@naipe/tutor/subject/runner";
import type { Program } from "@naipe/tutor/verdict/program";
import { passes, runTest } from "@naipe/tutor/verdict/test_run";
import type { BuildOptions } from "../languages/language.ts";
import { type Sources, withOnly } from "../languages/sources.ts";
import { graderFacts } from "../phrases/mod.ts";
import { build } from "./build.ts";
import { type Driver, withDriver } from "./drivers.ts";
import { editorOf } from "./editor.ts";
import { differingCopies, entryToProbe, filesInUse } from "./find_sources.ts";
import { runProcess } from "./process.ts";
import { rebuilds } from "./rebuilds.ts";
import { scratchFolder, type Workplace } from "./scratch.ts";

const MOST_RIVALS = 8;

/** What the user asked of every program. */
export interface Terms extends Options {
  exam: Exam;
  /** For the compiler. */
  flags?: string[];
  drivers?: Driver[];
  /** Nothing protects the user, who has not said to go on, so a program is run only as its author would. */
  onlyAsWritten?: boolean;
  findsLine?: boolean;
  /** How many runs of one program may go on at once. */
  lanes?: number;
}

/** `entry` is the name of the file that was run, and `ran` has it and the files that it uses. */
export async function assessSources(
  terms: Terms,
  given: Sources,
  place: Workplace,
): Promise<Assessment & { entry: string; ran: Sources }> {
  const driven = withDriver(given, terms.drivers ?? []);
  const rivals = driven ? undefined : given.rivals;
  // One of them may be a script that does something else.
  if (rivals?.doubt && terms.onlyAsWritten) throw new UserError(rivals.doubt);
  const mayTryRivals = rivals && !terms.onlyAsWritten;
  const answering = mayTryRivals ? await answeringEntry(terms, given, place) : undefined;
  const sources = driven ?? { ...given, entry: answering ?? given.entry };
  const assessment = await buildAndAssess(terms, sources, given, place);

  const isMarked = creditOf(assessment.marks) > 0;
  if (rivals?.doubt && !answering && !isMarked) throw new UserError(rivals.doubt);
  const { doubts, verdict, form } = assessment;
  if (rivals) {
    doubts.push(graderFacts.choseEntry(sources.entry, rivals.entries.slice(0, MOST_RIVALS)));
  }
  for (const copy of differingCopies(sources)) doubts.push(graderFacts.leftOutCopy(copy));

  const neverAnswers = (verdict === "CE" || verdict === "EE") && (!isMarked || form);
  if (neverAnswers) adviseOnEncoding(assessment, sources);

  // A driver is the teacher's.
  const ran = withOnly(sources, filesInUse(sources).filter((path) => path !== driven?.entry));
  return { ...assessment, entry: parsePath(sources.entry).base, ran };
}

function buildOptionsOf({ exam, flags = [] }: Terms): Omit<BuildOptions, "folder"> {
  return { host: exam.host, flags, memoryBytes: exam.memoryBytes };
}

/** `sources` are those that were `given`, and any driver. */
async function buildAndAssess(
  terms: Terms,
  sources: Sources,
  given: Sources,
  place: Workplace,
): Promise<Assessment> {
  const { exam, lanes = 1 } = terms;
  const options = buildOptionsOf(terms);
  // The tests are drawn while the compiler works.
  const [built] = await Promise.all([
    build(sources, options, place),
    Promise.resolve().then(() => exam.suite),
  ]);

  using rebuilt = rebuilds(sources, options, place);
  let { warning } = built;
  const refusing: Built = {
    probe() {
      if (entryToProbe(sources)) warning = graderFacts.notCalled();
      return Promise.resolve(undefined);
    },
  };
  const isDriven = sources.files !== given.files;
  const more = isDriven ? {} : terms.onlyAsWritten ? refusing : rebuilt;
  const editor = terms.findsLine
    ? { ...editorOf(sources, given, options, place), lanes }
    : undefined;
  // Only a sandbox gives each run a folder of its own, where its files disturb no other run.
  const whole = { ...built, ...more, lanes: place.sandbox ? lanes : 1 };
  const assessment = await assess(exam, whole, { ...terms, editor });
  if (warning && !isDriven) assessment.notes.push(warning);
  return assessment;
}

export function assessCommand(
  terms: Terms,
  command: string[],
  place: Workplace,
): Promise<Assessment> {
  const program: Program = (input, limits) => runProcess({ ...place, command }, input, limits);
  return assess(terms.exam, { program }, terms);
}

/** Of the files that could be the entry, the one that answers best, if any does. */
async function answeringEntry(
  terms: Terms,
  sources: Sources,
  place: Workplace,
): Promise<string | undefined> {
  let chosen: { entry?: string; share: number } = { share: 0.1 };
  for (const entry of sources.rivals!.entries.slice(0, MOST_RIVALS)) {
    using scratch = scratchFolder();
    const building = build({ ...sources, entry }, buildOptionsOf(terms), {
      ...place,
      scratch: scratch.path,
    });
    // A stray file may be in a language that is not installed.
    const built = await building.catch((error) =>
      error instanceof UserError ? undefined : Promise.reject(error)
    );
    const share = built?.program ? await shareRight(terms.exam, built.program) : 0;
    if (share > chosen.share) chosen = { entry, share };
  }
  return chosen.entry;
}

/** As far as one run shows. */
async function shareRight(exam: Exam, program: Program): Promise<number> {
  if (!exam.groups) return Number(passes(await runTest(exam, program, exam.suite.tests[0])));
  return agreementOn(new Runner(exam, asAsked(program), new Budget(exam.milliseconds)));
}

/** Names the first source that is not UTF-8, if there is one. */
function adviseOnEncoding(assessment: Assessment, { texts }: Sources): void {
  const misencoded = texts.entries().find(([, text]) =>
    text.includes("\0") || text.includes("\ufffd")
  );
  if (!misencoded) return;
  const [path, text] = misencoded;
  const advice = graderFacts.notUtf8(path);
  assessment.doubts.push(joined`${advice}.`);
  // What a compiler says of UTF-16 is of no use, but it may be right about another encoding.
  if (text.includes("\0")) assessment.detail = advice;
  else assessment.notes.unshift(advice);
}
