import { EXTENSIONS, toolchainOf } from "@naipe/grader/languages/mod";
import { assessCommand, assessSources } from "@naipe/grader/programs/judging";
import { openSandbox, type Sandbox } from "@naipe/grader/programs/sandbox";
import { inScratchFolders } from "@naipe/grader/programs/scratch";
import { programsAmong, type Sources } from "@naipe/grader/programs/sources";
import { saveCase } from "@naipe/grader/suites/write";
import { UserError } from "@naipe/language/user_error";
import type { Arguments } from "@naipe/terminal/arguments";
import { tellInColour } from "@naipe/terminal/colour";
import { type Command, EXIT, usageError } from "@naipe/terminal/command";
import { printJson, tell } from "@naipe/terminal/io";
import { commonFolder, dirname, parsePath, relativePath, resolvePath } from "@naipe/terminal/paths";
import { Progress } from "@naipe/terminal/progress";
import { untilSignal } from "@naipe/terminal/signals";
import { programsCsv } from "@naipe/tutor/report/csv";
import { jsonOf } from "@naipe/tutor/report/json";
import { reportOf } from "@naipe/tutor/report/report";
import { classText, programText } from "@naipe/tutor/report/text";
import { cliFacts } from "../phrases/mod.ts";
import { chosenTerms, counter, EXAM_FLAGS, lanesFor, withValidator } from "./_exam.ts";

export const command: Command = {
  name: "judge",
  summary: "Test other people's programs, and say why one is wrong",
  usage: [
    `PROBLEM SOURCE…        (a folder, or ${EXTENSIONS.join(" ")})`,
    "PROBLEM -- COMMAND…",
    "TESTS SOURCE…          (any folder of inputs and expected outputs)",
  ],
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
    // Whoever reads this has the folder of tests.
    const terms = await chosenTerms(args, { keepsSecrets: false, language: io.language });
    const { exam } = terms;
    if (paths.length > 0 === args.rest.length > 0) {
      throw usageError(cliFacts.sourcesOrCommand(), command);
    }
    const programs: { path: string; sources?: Sources }[] = paths.length > 0
      ? programsAmong(paths)
      : [{ path: args.rest.join(" ") }];
    const ofSources = paths.length === 0 && ["find-line", "driver"].find((flag) => args.has(flag));
    if (ofSources) throw usageError(cliFacts.needsSource(ofSources), command);

    const progress = new Progress(io.stderr);
    const { onJudged, onProgress } = await counter(progress, programs.length, io);
    terms.lanes = lanesFor(programs.length);
    terms.onProgress = onProgress;
    const reports = await untilSignal(async (signal) => {
      const all = [...programs, ...terms.ownValidator ? [terms.ownValidator] : []]
        .flatMap(({ sources }) => sources ?? []);
      const wantsSandbox = all.length > 0 && !args.has("no-sandbox");
      const sandbox = wantsSandbox ? await sandboxFor(all, args, signal) : undefined;
      terms.onlyAsWritten = wantsSandbox && !sandbox;
      return await withValidator(
        terms,
        { sandbox, signal },
        (ready) =>
          inScratchFolders(programs, signal, async ({ path, sources }, place) => {
            const result = await (sources
              ? assessSources(ready, sources, { ...place, sandbox })
              : assessCommand(ready, args.rest, place));
            onJudged();
            return reportOf(exam, path, result, io.language);
          }),
      );
    }).finally(() => progress.clear());
    if (typeof reports === "number") return reports;

    if (format === "json") reports.forEach((each) => printJson(io.stdout, jsonOf(each)));
    else if (format === "csv") io.stdout.write(programsCsv(reports));
    else {await tellInColour(
        io,
        reports.length === 1 ? programText(reports[0]) : classText(reports),
      );}

    const shared = commonFolder(paths.map((path) => dirname(resolvePath(path))));
    for (const { program, failure } of reports) {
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
    return reports.every(({ verdict }) => verdict === "AC") ? EXIT.fine : EXIT.wrong;
  },
};

/** Nothing where none works, unless the programs are to be edited: that is too much to risk unasked. */
async function sandboxFor(
  programs: Sources[],
  args: Arguments,
  signal: AbortSignal,
): Promise<Sandbox | undefined> {
  const paths = programs.flatMap(({ files }) => [...files.keys()]);
  const toolchains = new Set(paths.map((path) => toolchainOf(path)!));
  try {
    return await openSandbox([...toolchains], [args.operands[0], ...args.texts("tests")], signal);
  } catch (error) {
    if (error instanceof UserError && !args.has("find-line")) return undefined;
    throw error;
  }
}
