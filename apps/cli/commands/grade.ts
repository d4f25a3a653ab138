import { gradeStudent } from "@naipe/grader/classes/grade_student";
import { pageNames } from "@naipe/grader/classes/page_names";
import { SavedProgress } from "@naipe/grader/classes/progress_folder";
import { type Each, readClass } from "@naipe/grader/classes/roster";
import { TOOLCHAINS } from "@naipe/grader/languages/mod";
import { openSandbox } from "@naipe/grader/programs/sandbox";
import { inScratchFolders } from "@naipe/grader/programs/scratch";
import { readSheet } from "@naipe/grader/schools/read_sheet";
import { uploadFiles } from "@naipe/grader/schools/upload_files";
import type { Fact } from "@naipe/language/facts";
import { UserError } from "@naipe/language/user_error";
import { type Command, EXIT, flagsOf, usageError, warn } from "@naipe/terminal/command";
import { isFolder } from "@naipe/terminal/files";
import { tell } from "@naipe/terminal/io";
import { isWithin, join, resolvePath } from "@naipe/terminal/paths";
import { Progress } from "@naipe/terminal/progress";
import { untilSignal } from "@naipe/terminal/signals";
import { howMany } from "@naipe/tutor/exercise/lists";
import { classRows } from "@naipe/tutor/report/class_rows";
import { gradesCsv } from "@naipe/tutor/report/csv";
import { feedbackPage } from "@naipe/tutor/report/feedback";
import { overviewPage } from "@naipe/tutor/report/overview";
import type { Report } from "@naipe/tutor/report/report";
import manifest from "../../../package.json" with { type: "json" };
import { cliFacts } from "../phrases/mod.ts";
import { chosenTerms, counter, EXAM_FLAGS, lanesFor, withValidator } from "./_exam.ts";

const NOT_OF_MARKS = ["out", "worksheet", "assignment"];

export const command: Command = {
  name: "grade",
  summary: "Judge a whole class in a sandbox, and write its grades and feedback",
  usage: [
    "PROBLEM CLASS --out FOLDER        (a folder or a zip)",
    "TESTS CLASS --out FOLDER          (any folder of inputs and expected outputs)",
  ],
  mostOperands: 2,
  flags: {
    out: { value: "FOLDER", help: "a new folder for the results, or that of an interrupted run" },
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
    "show-tests": { help: "let students see secret tests too" },
    ...EXAM_FLAGS,
  },
  example: "poker-race submissions.zip --out marks --lang ca",

  async run(args, io) {
    const terms = await chosenTerms(args, { keepsSecrets: !args.has("show-tests") });
    const { exam, title, drivers = [] } = terms;
    const [problem, path] = args.operands, out = args.text("out"), { language } = io;
    if (path === undefined || out === undefined) throw usageError(cliFacts.classAndOut(), command);
    if (isFolder(path) && isWithin(resolvePath(path), resolvePath(out))) {
      throw new UserError(cliFacts.outInsideClass());
    }
    const { students, leftOut } = await readClass(path, args.text("each") as Each | undefined);
    if (leftOut.length > 0) await warn(io, cliFacts.noRowFor(leftOut));
    const pages = pageNames(students);
    const worksheet = args.text("worksheet");
    if (!worksheet && args.has("assignment")) {
      throw new UserError(cliFacts.needsFlag("assignment", "worksheet FILE"));
    }
    const sheet = worksheet && readSheet(worksheet, students, args.text("assignment"));
    let notes: Fact[] = [];
    const progress = new Progress(io.stderr);
    const { onJudged, onProgress } = await counter(progress, students.length, io);
    const grading = { ...terms, language, lanes: lanesFor(students.length), onProgress };

    const rows = await untilSignal(async (signal) => {
      const sandbox = args.has("no-sandbox") ? undefined : await openSandbox(
        TOOLCHAINS,
        [path, out, problem, args.text("tests") ?? out, worksheet ?? out],
        signal,
      );
      const settings = Object.keys(flagsOf(command)).filter((flag) =>
        !NOT_OF_MARKS.includes(flag) && args.has(flag)
      )
        .sort().map((flag) => [flag, args.text(flag)]);
      using saved = await SavedProgress.open(
        out,
        [problem, settings, args.has("tests") && exam.suite, students, ...drivers],
        [manifest.version, exam.suite, exam.groups, exam.weights, title],
      );
      if (saved.setAside) await tell(io, cliFacts.gradingAgain(saved.setAside), io.stderr);
      const writePage = async (report: Report, page: string): Promise<void> =>
        saved.writeOnce(join(out, page), await feedbackPage(report, title, language));

      const graded = await withValidator(grading, { sandbox, signal }, (ready) =>
        inScratchFolders(
          [...students.keys()],
          signal,
          async (i, place) => {
            const report = saved.get(i) ??
              await gradeStudent({ ...ready, language }, students[i], { ...place, sandbox });
            // What could not be judged is tried again on going on, in case a compiler was missing.
            if (report.verdict !== "NONE") {
              saved.keep(i, report);
              await writePage(report, pages[i]);
            }
            onJudged();
            return { id: students[i].id, report, page: pages[i] };
          },
        ));
      const rows = classRows(graded);
      for (const { report, page } of rows) {
        if (report.verdict === "NONE") await writePage(report, page);
      }
      saved.writeOnce(join(out, "overview.html"), await overviewPage(rows, title, language));
      saved.writeOnce(join(out, "grades.csv"), gradesCsv(rows));
      if (sheet) {
        const back = await uploadFiles(sheet, students, rows, { title, language });
        saved.writeOnce(join(out, "worksheet.csv"), back.worksheet);
        saved.writeOnce(join(out, "feedback.zip"), back.zip);
        notes = back.notes;
      }
      saved.finish();
      return rows;
    }).finally(() => progress.clear());
    if (typeof rows === "number") {
      await tell(io, cliFacts.interrupted(out), io.stderr);
      return rows;
    }

    const unjudged = rows.filter(({ report }) => report.verdict === "NONE");
    for (const { report } of unjudged) {
      await tell(io, `${report.program}: NONE: ${report.detail!.whole}`.replaceAll("\n", " "));
    }
    const accepted = rows.filter(({ report }) => report.verdict === "AC");
    await tell(io, cliFacts.graded(rows.length, accepted.length, unjudged.length, out));
    const unsure = howMany(rows, ({ report }) => report.review);
    if (unsure > 0) await tell(io, cliFacts.needReview(unsure));
    for (const note of notes) await tell(io, note);
    return EXIT.fine;
  },
};
