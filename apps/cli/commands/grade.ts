import { digestOf } from "@naipe/grader/classes/digest";
import { digestOfSubmission, gradeStudent } from "@naipe/grader/classes/grade_student";
import { type Each, readClass, type Student } from "@naipe/grader/classes/roster";
import { TOOLCHAINS } from "@naipe/grader/languages/mod";
import type { Terms } from "@naipe/grader/programs/judging";
import { openSandbox } from "@naipe/grader/programs/sandbox";
import { inScratchFolders, type Workplace } from "@naipe/grader/programs/scratch";
import { ResultsFolder, WORKSHEET } from "@naipe/grader/results/folder";
import { identityOf } from "@naipe/grader/results/ledger";
import { readReview, REVIEW_FILE } from "@naipe/grader/results/review_file";
import type { Graded } from "@naipe/grader/results/standing";
import { updateResults } from "@naipe/grader/results/update";
import { readSheet } from "@naipe/grader/schools/read_sheet";
import { UserError } from "@naipe/language/user_error";
import type { Arguments } from "@naipe/terminal/arguments";
import { type Command, EXIT, flagsOf, usageError, warn } from "@naipe/terminal/command";
import { exists, isFolder } from "@naipe/terminal/files";
import { type Io, tell } from "@naipe/terminal/io";
import { isWithin, join, parsePath, resolvePath } from "@naipe/terminal/paths";
import { Progress } from "@naipe/terminal/progress";
import { untilSignal } from "@naipe/terminal/signals";
import { howMany } from "@naipe/tutor/exercise/lists";
import type { StudentRow } from "@naipe/tutor/report/report";
import manifest from "../../../package.json" with { type: "json" };
import { cliFacts } from "../phrases/mod.ts";
import {
  type ChosenTerms,
  chosenTerms,
  counter,
  EXAM_FLAGS,
  lanesFor,
  withValidator,
} from "./_exam.ts";

/** What these give is looked at, and not how they were written. */
const NOT_OF_MARKING = [
  "out",
  "worksheet",
  "assignment",
  "each",
  "tests",
  "driver",
  "time-limit",
  "lang",
];

export const command: Command = {
  name: "grade",
  summary: "Judge a whole class in a sandbox, and write its grades and feedback",
  usage: [
    "PROBLEM CLASS --out FOLDER        (a folder or a zip)",
    "TESTS CLASS --out FOLDER          (any folder of inputs and expected outputs)",
  ],
  mostOperands: 2,
  flags: {
    out: { value: "FOLDER", help: "a new folder for the results, or one to bring up to date" },
    worksheet: {
      value: "FILE",
      help: "fill in this worksheet from Moodle or gradebook from Canvas, and zip the pages",
    },
    assignment: {
      value: "NAME",
      help: "the title or number of the gradebook's column, if it has several",
    },
    each: {
      value: "KIND",
      choices: ["folder", "file"],
      noDefault: true,
      help: "what one student is, where naipe cannot tell",
    },
    ...EXAM_FLAGS,
  },
  example: "poker-race submissions.zip --out marks --lang ca",

  async run(args, io) {
    const { language } = io;
    const terms = await chosenTerms(args, { keepsSecrets: !args.has("show-tests"), language });
    const { exam, name, title } = terms;
    const [problem, path] = args.operands, out = args.text("out");
    if (path === undefined || out === undefined) throw usageError(cliFacts.classAndOut(), command);
    if (isFolder(path) && isWithin(resolvePath(path), resolvePath(out))) {
      throw new UserError(cliFacts.outInsideClass());
    }
    const { students, leftOut } = await readClass(path, args.text("each") as Each | undefined);
    if (leftOut.length > 0) await warn(io, cliFacts.noRowFor(leftOut));
    const worksheet = args.text("worksheet");
    const assignment = args.text("assignment");
    if (!worksheet && assignment !== undefined) {
      throw new UserError(cliFacts.needsFlag("assignment", "worksheet FILE"));
    }
    const given = worksheet ? readSheet(worksheet, students, assignment) : undefined;

    const result = await untilSignal(async (signal) => {
      const hidden = [path, out, problem, ...args.texts("tests"), ...args.texts("worksheet")];
      const sandbox = args.has("no-sandbox")
        ? undefined
        : await openSandbox(TOOLCHAINS, hidden, signal);
      const identity = await identityOf(name, exam.reference ? undefined : exam.suite.tests);
      const formerTitle = parsePath(resolvePath(problem)).base;
      using folder = await ResultsFolder.open(out, identity, [title, formerTitle]);

      // Without a new worksheet the last one is kept up to date, so that no page contradicts it.
      const lastPath = join(out, WORKSHEET);
      const last = exists(lastPath) ? readSheet(lastPath, students, assignment) : undefined;
      const sheet = given ?? last;
      const isDownload = !!worksheet && resolvePath(worksheet) !== resolvePath(lastPath);
      // It is read again after the judging, but a bad mark is best told now.
      readReview(join(out, REVIEW_FILE), students);

      const marking = await markingOf(terms, args, language);
      const graded = await gradeClass(terms, students, { folder, marking, sandbox, signal }, io);
      return await updateResults(folder, graded, { sheet, isDownload, last, title, language });
    });
    if (typeof result === "number") {
      await tell(io, cliFacts.interrupted(out), io.stderr);
      return result;
    }
    await tellResults(io, result.rows, out);
    for (const note of result.notes) await tell(io, note);
    return EXIT.fine;
  },
};

/** A digest of all that a report depends on, but for the student. */
function markingOf(terms: ChosenTerms, args: Arguments, language = "en"): Promise<string> {
  const { exam: { suite, groups, weights, milliseconds, memoryBytes, validator } } = terms;
  const flags = Object.keys(flagsOf(command))
    .filter((flag) => !NOT_OF_MARKING.includes(flag) && args.has(flag))
    .map((flag) => [flag, args.text(flag)]);
  const validating = terms.ownValidator?.sources.files.values().toArray() ?? !!validator;
  const exam = [suite, groups, weights, milliseconds, memoryBytes, validating];
  return digestOf([manifest.version, language, flags, exam, terms.drivers]);
}

interface Run extends Omit<Workplace, "scratch"> {
  folder: ResultsFolder;
  marking: string;
}

/** Judges only the submissions for which the folder has no report. */
async function gradeClass(
  terms: ChosenTerms,
  students: Student[],
  { folder, marking, ...place }: Run,
  io: Io,
): Promise<Graded[]> {
  const all = [];
  for (const student of students) {
    const submission = await digestOfSubmission(student);
    const key = await digestOf([marking, submission, student.name, student.doubt]);
    all.push({ student, submission, key, report: folder.report(key) });
  }
  const due = all.filter(({ report }) => !report);
  if (due.length < all.length) await tell(io, cliFacts.unchanged(all.length - due.length));

  const progress = new Progress(io.stderr);
  const { onJudged, onProgress } = await counter(progress, due.length, io);
  const hasOwnValidator = !!terms.ownValidator;
  const options = {
    language: io.language,
    hasOwnValidator,
    lanes: lanesFor(due.length),
    onProgress,
  };
  const judgeAll = (ready: Terms): Promise<unknown> =>
    inScratchFolders(due, place.signal, async (each, own) => {
      const workplace = { ...own, sandbox: place.sandbox };
      each.report = await gradeStudent({ ...ready, ...options }, each.student, workplace);
      // What could not be judged is tried again by the next run, in case a compiler was missing.
      if (each.report.verdict !== "NONE") folder.keepReport(each.key, each.report);
      onJudged();
    });
  if (due.length > 0) await withValidator(terms, place, judgeAll).finally(() => progress.clear());

  folder.forgetReportsBut(new Set(all.map(({ key }) => key)));
  return all.map(({ student, submission, report }) => ({ student, submission, report: report! }));
}

async function tellResults(io: Io, rows: StudentRow[], out: string): Promise<void> {
  const unjudged = rows.filter(({ report }) => report.verdict === "NONE");
  for (const { report } of unjudged) {
    await tell(io, `${report.program}: NONE: ${report.detail!.whole}`.replaceAll("\n", " "));
  }
  const accepted = howMany(rows, ({ report }) => report.verdict === "AC");
  await tell(io, cliFacts.graded(rows.length, accepted, unjudged.length, out));
  const unsure = howMany(rows, ({ review }) => review);
  if (unsure > 0) await tell(io, cliFacts.needReview(unsure));
}
