import { EXTENSIONS } from "@naipe/grader/languages/mod";
import { judgeCommand, judgeSources } from "@naipe/grader/programs/judging";
import { inScratchFolders } from "@naipe/grader/programs/scratch";
import { programsAmong, type Sources } from "@naipe/grader/programs/sources";
import {
  classTable,
  csvReport,
  jsonReport,
  programReport,
} from "@naipe/grader/reports/judge_report";
import { saveCase } from "@naipe/grader/suites/write";
import { worded } from "@naipe/judge/graded";
import { tellInColour } from "@naipe/terminal/colour";
import { type Command, EXIT, usageError } from "@naipe/terminal/command";
import { printJson, tell } from "@naipe/terminal/io";
import { commonFolder, dirname, parsePath, relativePath, resolvePath } from "@naipe/terminal/paths";
import { Progress } from "@naipe/terminal/progress";
import { untilSignal } from "@naipe/terminal/signals";
import { cliFacts } from "../phrases/mod.ts";
import { chosenExam, compilerFlags, counter, EXAM_FLAGS } from "./_exam.ts";

export const command: Command = {
  name: "judge",
  summary: "Test other people's programs, and say why one is wrong",
  usage: [`PROBLEM SOURCE…        (a folder, or ${EXTENSIONS.join(" ")})`, "PROBLEM -- COMMAND…"],
  takesCommand: true,
  flags: {
    ...EXAM_FLAGS,
    save: { value: "FOLDER", help: "save each smallest failing input there, with its answers" },
    json: { help: "print a line of JSON for each program" },
    csv: { help: "print a row of CSV for each program" },
  },
  example: "poker-race race.py",

  async run(args, io) {
    const format = args.oneOf("json", "csv"), paths = args.operands.slice(1);
    const exam = await chosenExam(args);
    if (paths.length > 0 === args.rest.length > 0) {
      throw usageError(cliFacts.sourcesOrCommand(), command);
    }
    const programs: { path: string; sources?: Sources }[] = paths.length > 0
      ? programsAmong(paths)
      : [{ path: args.rest.join(" ") }];

    const progress = new Progress(io.stderr),
      onJudged = await counter(progress, programs.length, io);
    const graded = await untilSignal((signal) =>
      inScratchFolders(programs, signal, async ({ path, sources }, place) => {
        const judgement = await (sources
          ? judgeSources(exam, sources, compilerFlags(args), place)
          : judgeCommand(exam, args.rest, place));
        onJudged();
        return worded(path, judgement, io.language);
      })
    ).finally(() => progress.clear());
    if (typeof graded === "number") return graded;

    if (format === "json") graded.forEach((each) => printJson(io.stdout, jsonReport(each)));
    else if (format === "csv") io.stdout.write(csvReport(graded));
    else {await tellInColour(
        io,
        graded.length === 1 ? programReport(graded[0]) : classTable(graded),
      );}

    const shared = commonFolder(paths.map((path) => dirname(resolvePath(path))));
    for (const { program, failure } of graded) {
      if (!failure || !args.has("save")) continue;
      const name = paths.length > 0
        ? relativePath(shared, resolvePath(program))
        : parsePath(program).name;
      await tell(
        io,
        cliFacts.saved(saveCase(args.text("save")!, name, failure), program),
        io.stderr,
      );
    }
    return graded.every(({ verdict }) => verdict === "AC") ? EXIT.fine : EXIT.wrong;
  },
};
