import { PackageError } from "@naipe/grader/icpc/own_validator";
import { EXTENSIONS, toolchainOf } from "@naipe/grader/languages/mod";
import { assessCommand, assessSources } from "@naipe/grader/programs/judging";
import { openSandbox, type Sandbox } from "@naipe/grader/programs/sandbox";
import { inScratchFolders } from "@naipe/grader/programs/scratch";
import type { Sources } from "@naipe/grader/languages/sources";
import { programsAmong } from "@naipe/grader/programs/find_sources";
import { HAS_SHELL } from "@naipe/grader/programs/timing";
import { saveCase } from "@naipe/grader/suites/write";
import { UserError } from "@naipe/language/user_error";
import type { Arguments } from "@naipe/terminal/arguments";
import { tellInColour } from "@naipe/terminal/colour";
import { type Command, EXIT, usageError } from "@naipe/terminal/command";
import { type Io, printJson, tell } from "@naipe/terminal/io";
import { commonFolder, dirname, parsePath, relativePath, resolvePath } from "@naipe/terminal/paths";
import { Progress } from "@naipe/terminal/progress";
import { untilSignal } from "@naipe/terminal/signals";
import { notRun } from "@naipe/tutor/report/assessment";
import { programsCsv } from "@naipe/tutor/report/csv";
import { gradescopeOf } from "@naipe/tutor/report/gradescope";
import { jsonOf } from "@naipe/tutor/report/json";
import { junitOf } from "@naipe/tutor/report/junit";
import { type Report, reportOf } from "@naipe/tutor/report/report";
import { classText, programText } from "@naipe/tutor/report/text";
import { vplOf } from "@naipe/tutor/report/vpl";
import { cliFacts } from "../phrases/mod.ts";
import {
  type ChosenTerms,
  chosenTerms,
  counter,
  EXAM_FLAGS,
  lanesFor,
  withValidator,
} from "./_exam.ts";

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
    junit: { help: "print JUnit XML, with a test case for each mark" },
    protocol: {
      value: "SYSTEM",
      choices: ["gradescope", "vpl"],
      noDefault: true,
      help: "print one program's mark and feedback as that system reads them",
    },
  },
  example: "poker-race race.py",

  async run(args, io) {
    const format = args.oneOf("json", "csv", "junit", "protocol"), paths = args.operands.slice(1);
    const { language } = io;
    // Whoever reads any other format has the folder of tests.
    const keepsSecrets = format === "protocol" && !args.has("show-tests");
    const terms = await chosenTerms(args, { keepsSecrets, language });
    if (paths.length > 0 === args.rest.length > 0) {
      throw usageError(cliFacts.sourcesOrCommand(), command);
    }
    const ofSources = paths.length === 0 && ["find-line", "driver"].find((flag) => args.has(flag));
    if (ofSources) throw usageError(cliFacts.needsSource(ofSources), command);
    if (format === "protocol") return await judgeUpload(terms, args, io);

    const reports = await judgePrograms(terms, programsIn(args), args, io);
    if (typeof reports === "number") return reports;
    if (format === "json") reports.forEach((each) => printJson(io.stdout, jsonOf(each)));
    else if (format === "csv") io.stdout.write(programsCsv(reports));
    else if (format === "junit") io.stdout.write(await junitOf(reports, language));
    else await tellInColour(io, reports.length > 1 ? classText(reports) : programText(reports[0]));
    await saveCases(reports, args, io);
    return reports.every(({ verdict }) => verdict === "AC") ? EXIT.fine : EXIT.wrong;
  },
};

/** A command has no sources. */
interface Program {
  path: string;
  sources?: Sources;
}

function programsIn({ operands, rest }: Arguments): Program[] {
  return rest.length > 0 ? [{ path: rest.join(" ") }] : programsAmong(operands.slice(1));
}

/** An exit code, if it was interrupted. */
async function judgePrograms(
  given: ChosenTerms,
  programs: Program[],
  args: Arguments,
  io: Io,
): Promise<Report[] | number> {
  const progress = new Progress(io.stderr);
  const { onJudged, onProgress } = await counter(progress, programs.length, io);
  const all = [...programs, given.ownValidator].flatMap((each) => each?.sources ?? []);
  const wantsSandbox = all.length > 0 && !args.has("no-sandbox");

  return await untilSignal(async (signal) => {
    const sandbox = wantsSandbox ? await sandboxFor(all, args, signal) : undefined;
    const onlyAsWritten = wantsSandbox && !sandbox;
    const terms = { ...given, onlyAsWritten, onProgress, lanes: lanesFor(programs.length) };
    return await withValidator(
      terms,
      { sandbox, signal },
      (ready) =>
        inScratchFolders(programs, signal, async ({ path, sources }, place) => {
          const result = await (sources
            ? assessSources(ready, sources, { ...place, sandbox })
            : assessCommand(ready, args.rest, place));
          onJudged();
          return reportOf(terms.exam, path, result, io.language);
        }),
    );
  }).finally(() => progress.clear());
}

/** An upload that holds no program gets a mark too, with the reason. */
async function judgeUpload(terms: ChosenTerms, args: Arguments, io: Io): Promise<number> {
  const maximum = args.text("protocol") === "vpl" ? vplMaximum() : undefined;
  let reports: Report[] | number;
  try {
    const programs = programsIn(args);
    if (programs.length > 1) throw new UserError(cliFacts.oneProgram());
    reports = await judgePrograms(terms, programs, args, io);
  } catch (error) {
    // What a validator says as it fails may come from a secret test.
    if (error instanceof PackageError) throw new UserError(cliFacts.faultyValidator());
    if (!(error instanceof UserError)) throw error;
    reports = [await reportOf(terms.exam, "", notRun(terms.exam, "NONE", error.fact), io.language)];
  }
  if (typeof reports === "number") return reports;
  await saveCases(reports, args, io);
  if (maximum) io.stdout.write(await vplOf(reports[0], maximum, io.language));
  else printJson(io.stdout, await gradescopeOf(reports[0], io.language));
  return EXIT.fine;
}

/** naipe asks Deno for no access to the environment, so it asks the shell that VPL always has. */
function vplMaximum(): number {
  const shell = new Deno.Command("/bin/sh", { args: ["-c", 'printf %s "${VPL_GRADEMAX:-100}"'] });
  const text = HAS_SHELL ? new TextDecoder().decode(shell.outputSync().stdout) : "100";
  if (Number(text) > 0 && Number.isFinite(Number(text))) return Number(text);
  throw new UserError(cliFacts.badMaximum(text));
}

async function saveCases(reports: Report[], args: Arguments, io: Io): Promise<void> {
  const folder = args.text("save");
  if (!folder) return;
  const paths = args.operands.slice(1);
  const shared = commonFolder(paths.map((path) => dirname(resolvePath(path))));
  for (const { program, failure } of reports) {
    if (!failure) continue;
    const name = paths.length > 0
      ? relativePath(shared, resolvePath(program))
      : parsePath(program).name;
    await tell(io, cliFacts.saved(saveCase(folder, name, failure), program), io.stderr);
  }
}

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
