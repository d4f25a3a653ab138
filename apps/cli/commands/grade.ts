import { gradeStudent } from "@naipe/grader/classes/grade_student";
import { SavedProgress } from "@naipe/grader/classes/progress_folder";
import { readClass } from "@naipe/grader/classes/roster";
import { feedbackPage } from "@naipe/grader/pages/feedback";
import { gradesCsv, pageNames } from "@naipe/grader/pages/grades";
import { overviewPage, type Row } from "@naipe/grader/pages/overview";
import { openSandbox } from "@naipe/grader/programs/sandbox";
import { inScratchFolders } from "@naipe/grader/programs/scratch";
import { UserError } from "@naipe/language/user_error";
import { type Command, EXIT, flagsOf, usageError } from "@naipe/terminal/command";
import { isFolder } from "@naipe/terminal/files";
import { tell } from "@naipe/terminal/io";
import { isWithin, join, resolvePath } from "@naipe/terminal/paths";
import { Progress } from "@naipe/terminal/progress";
import { untilSignal } from "@naipe/terminal/signals";
import { cliFacts } from "../phrases/mod.ts";
import { chosenExam, compilerFlags, counter, EXAM_FLAGS } from "./_exam.ts";

export const command: Command = {
  name: "grade",
  summary: "Judge a whole class in a sandbox, and write its grades and feedback",
  usage: ["PROBLEM CLASS --out FOLDER        (a folder or a zip)"],
  mostOperands: 2,
  flags: {
    out: { value: "FOLDER", help: "a new folder for the results, or that of an interrupted run" },
    ...EXAM_FLAGS,
    "no-sandbox": { help: "run the students' programs with your own rights" },
  },
  example: "poker-race submissions.zip --out marks --lang ca",

  async run(args, io) {
    const exam = { ...await chosenExam(args), givesMarks: true };
    const [problem, path] = args.operands, out = args.text("out"), { language } = io;
    if (path === undefined || out === undefined) throw usageError(cliFacts.classAndOut(), command);
    if (isFolder(path) && isWithin(resolvePath(path), resolvePath(out))) {
      throw new UserError(cliFacts.outInsideClass());
    }
    const students = await readClass(path), pages = pageNames(students);
    const grading = { exam, flags: compilerFlags(args), language };
    const progress = new Progress(io.stderr),
      onJudged = await counter(progress, students.length, io);

    const rows = await untilSignal(async (signal) => {
      const sandbox = args.has("no-sandbox")
        ? undefined
        : await openSandbox([path, out, args.text("tests") ?? out], signal);
      const settings = Object.keys(flagsOf(command)).filter((flag) => flag !== "out").map((flag) =>
        args.text(flag)
      );
      const saved = await SavedProgress.open(out, [problem, settings, exam.suite, students]);
      const writePage = async ({ result, page }: Row): Promise<void> =>
        saved.writeOnce(join(out, page), await feedbackPage(result, problem, exam.roles, language));

      const rows = await inScratchFolders(
        [...students.keys()],
        signal,
        async (i, place): Promise<Row> => {
          const result = saved.get(i) ??
            await gradeStudent(grading, students[i], { ...place, sandbox });
          const row = { student: students[i], result, page: pages[i] };
          // What could not be judged is tried again on going on, in case a compiler was missing.
          if (result.verdict !== "NONE") {
            saved.keep(i, result);
            await writePage(row);
          }
          onJudged();
          return row;
        },
      );
      for (const row of rows) if (row.result.verdict === "NONE") await writePage(row);
      saved.writeOnce(join(out, "overview.html"), await overviewPage(rows, problem, language));
      saved.writeOnce(join(out, "grades.csv"), gradesCsv(rows));
      saved.finish();
      return rows;
    }).finally(() => progress.clear());
    if (typeof rows === "number") {
      await tell(io, cliFacts.interrupted(out), io.stderr);
      return rows;
    }

    const unjudged = rows.filter(({ result }) => result.verdict === "NONE");
    for (const { student, result } of unjudged) {
      await tell(io, `${student.name}: NONE: ${result.detail}`.replaceAll("\n", " "));
    }
    const accepted = rows.filter(({ result }) => result.verdict === "AC");
    await tell(io, cliFacts.graded(rows.length, accepted.length, unjudged.length, out));
    return EXIT.fine;
  },
};
