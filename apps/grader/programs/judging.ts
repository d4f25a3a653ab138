import { joined } from "@naipe/language/facts";
import { UserError } from "@naipe/language/user_error";
import { commonFolder, dirname, parsePath, relativePath } from "@naipe/terminal/paths";
import { agreementOf, trialOf } from "@naipe/tutor/adapters/trial";
import { creditOf } from "@naipe/tutor/marks/marks";
import { assessByInput, assessInAnyForm } from "@naipe/tutor/report/any_form";
import type { Result } from "@naipe/tutor/report/result";
import { withoutSecrets } from "@naipe/tutor/report/secrets";
import type { Program } from "@naipe/tutor/verdict/program";
import { type Exam, Tester } from "@naipe/tutor/verdict/tester";
import { graderFacts } from "../phrases/mod.ts";
import { build } from "./build.ts";
import { type Driver, withDriver } from "./drivers.ts";
import { runProcess } from "./process.ts";
import { rebuilds } from "./rebuilds.ts";
import { scratchFolder, type Workplace } from "./scratch.ts";
import { differingCopies, entryToProbe, type Sources, withoutUnused } from "./sources.ts";

const MOST_RIVALS = 8;

/** What the user asked of every program. */
export interface Terms {
  exam: Exam;
  /** For the compiler. */
  flags?: string[];
  /** Only the logic counts. */
  isFree?: boolean;
  drivers?: Driver[];
  /** Nothing protects the user, who has not said to go on, so a program is run only as its author would. */
  onlyAsWritten?: boolean;
  /** With so many runs at once, look for the faulty line. */
  lineLanes?: number;
}

/** `entry` is the name of the file that was run, and `ran` has it and the files that it uses. */
export async function assessSources(
  terms: Terms,
  given: Sources,
  place: Workplace,
): Promise<Result & { entry: string; ran: Sources }> {
  const { exam, flags = [], isFree = false } = terms, options = { host: exam.host, flags };
  const driven = withDriver(given, terms.drivers ?? []);
  const rivals = driven ? undefined : given.rivals;
  // One of them may be a script that does something else.
  if (rivals?.doubt && terms.onlyAsWritten) throw new UserError(rivals.doubt);
  const mayTryRivals = rivals && !terms.onlyAsWritten;
  const answering = mayTryRivals ? await answeringEntry(terms, given, place) : undefined;
  const sources = driven ?? { ...given, entry: answering ?? given.entry };
  // The tests are drawn while the compiler works.
  const [built] = await Promise.all([
    build(sources, options, place),
    Promise.resolve().then(() => exam.suite),
  ]);

  using more = rebuilds(sources, options, place);
  let { warning } = built;
  const refusing = {
    probe() {
      if (entryToProbe(sources)) warning = graderFacts.notCalled();
      return Promise.resolve(undefined);
    },
  };
  const handles = { ...built, ...!driven && (terms.onlyAsWritten ? refusing : more) };
  let result = await assessInAnyForm(exam, handles, isFree);

  if (terms.lineLanes && result.diagnosis) {
    const { faultyLines } = await import("./faulty_line.ts");
    result.lines = await faultyLines(
      { exam, flags, lanes: terms.lineLanes },
      sources,
      result,
      place,
      given,
    );
  }

  result = await withoutSecrets(exam, result, (open) => assessInAnyForm(open, handles, isFree));

  const isMarked = creditOf(result.marks) > 0;
  if (rivals?.doubt && !answering && !isMarked) throw new UserError(rivals.doubt);
  const root = commonFolder(Array.from(sources.files.keys(), dirname));
  const short = (path: string): string => relativePath(root, path);
  const doubts = [...result.doubts];
  if (rivals) {
    doubts.push(
      graderFacts.choseEntry(short(sources.entry), rivals.entries.slice(0, MOST_RIVALS).map(short)),
    );
  }
  for (const copy of differingCopies(sources)) doubts.push(graderFacts.leftOutCopy(short(copy)));
  const { name, ext } = parsePath(sources.entry), entry = name + ext;
  const ran = withoutUnused(sources);
  // A driver is the teacher's.
  if (driven) ran.files.delete(driven.entry);
  const neverAnswers = ["CE", "EE"].includes(result.verdict) && (!isMarked || result.form);
  const [path, text] = neverAnswers && misencoded(sources) || [];
  if (!path) return { ...result, entry, ran, doubts, warning: driven ? undefined : warning };

  // What a compiler says of UTF-16 is of no use, but it may be right about another encoding.
  const advice = graderFacts.notUtf8(short(path));
  const told = text!.includes("\0") ? { detail: advice } : { warning: advice };
  return { ...result, ...told, entry, ran, doubts: [...doubts, joined`${advice}.`] };
}

export function assessCommand(
  { exam, isFree = false }: Terms,
  command: string[],
  place: Workplace,
): Promise<Result> {
  const program: Program = (input, limits) => runProcess({ ...place, command }, input, limits);
  return assessByInput(exam, program, isFree);
}

/** Of the files that could be the entry, the one that answers best, if any does. */
async function answeringEntry(
  { exam, flags = [] }: Terms,
  sources: Sources,
  place: Workplace,
): Promise<string | undefined> {
  const trial = exam.reference && trialOf(exam);
  let most = 0.1, chosen: string | undefined;
  for (const entry of sources.rivals!.entries.slice(0, MOST_RIVALS)) {
    using scratch = scratchFolder();
    // A stray file may be in a language that is not installed.
    const { program } = await build({ ...sources, entry }, { host: exam.host, flags }, {
      ...place,
      scratch: scratch.path,
    })
      .catch((error) =>
        error instanceof UserError ? { program: undefined } : Promise.reject(error)
      );
    const share = !program
      ? 0
      : trial
      ? await agreementOf(trial, program)
      : Number((await new Tester(exam, program).run(exam.suite.tests[0])).verdict === "AC");
    if (share > most) [most, chosen] = [share, entry];
  }
  return chosen;
}

/** The first source that is not UTF-8, with its text. */
function misencoded({ files }: Sources): string[] | undefined {
  return files.entries().map(([path, bytes]) => [path, new TextDecoder().decode(bytes)])
    .find(([, text]) => text.includes("\0") || text.includes("\ufffd"));
}
