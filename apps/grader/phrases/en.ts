import { ENGLISH } from "@naipe/language/grammar";
import { quote } from "@naipe/language/text";

const { all, any, counted } = ENGLISH;

export const phrases = {
  run: (program: string) => `run ${program}`,
  judge: (path: string) => `judge ${path}`,
  remove: (path: string) => `remove ${path}`,
  makeScratch: "make a temporary folder",
  notInstalled: "it was not found; is it installed?",
  install: (what: string) =>
    `it was not found, or does not work; is it installed? It comes with ${what}`,
  windowsHeader: (name: string) =>
    `the program includes ${
      quote(name)
    }, which only some compilers for Windows have: remove that line, and what needs it`,
  notUtf8: (path: string) =>
    `The file ${quote(path)} is in another encoding, which may be what stops it: save it as UTF-8`,
  choseEntry: (entry: string, entries: string[]) =>
    `The program could start in ${any(entries)}, and naipe chose ${entry}.`,
  jutgeRefusesWarning: (warning: string) =>
    `Jutge.org would refuse this program, as it takes this warning for an error: ${warning}`,
  jutgeP1Refuses: (warning: string) =>
    `Jutge.org's compiler for first courses, P1++, would refuse this program, as it takes this warning for an error: ${warning}`,
  jutgeRefusesClass: (name: string) =>
    `Jutge.org would refuse this program: its main class must be called Main and be in no package, but it is ${name}`,
  appArmor: (cause: string) =>
    `AppArmor forbids the sandbox for programs, as it does on Ubuntu 24.04: ${cause}\nAllow it until the next restart with \`sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0\`. To run the programs with your own rights, add --no-sandbox.`,
  twoDrivers: (first: string, second: string) =>
    `${first} and ${second} are in one language: give one driver for each`,
  notADriver: (known: string[]) => `a driver is one file, ending in ${any(known)}`,
  largeTest: "a test is limited to 8 MiB",
  unknownExtension: (known: string[]) =>
    `expected a file ending in ${known.join(", ")}, or a command after --`,
  removedOwnFiles: "removed its own files",
  badTest: (fault: string) =>
    `bad test: ${fault}\nCorrect it, or add --trust-tests to use it as it is.`,
  otherAnswer: (place: number, theirs: string, ours: string) =>
    `answer ${place} is ${quote(theirs)}, but naipe says ${quote(ours)}`,
  tryBrief: "--brief asks for winners only",
  emptyPart: (prefix: string, name: string) =>
    `no test's name starts with ${quote(prefix)}: the names are like ${quote(name)}`,
  largeSource: (files: number) =>
    `a program is limited to 16 MiB and ${counted(files, "source file")}`,
  noSource: (known: string[]) => `it holds no file ending in ${any(known)}`,
  severalEntries: (paths: string[]) =>
    `it holds several programs, which start in ${all(paths)}: name one, or call it main`,
  notParts: "expected a list of part, prefix and points",
  badPart: (place: number, entry: string) =>
    `entry ${place}, ${entry}, needs a prefix, and points that are a number without quotes`,
  noBubblewrap: "bubblewrap was not found",
  noSandbox: (cause: string) =>
    `there is no sandbox for programs: ${cause}\nOn Linux, install it, as with \`sudo apt install bubblewrap\`, and allow it user namespaces. Elsewhere, use a Linux virtual machine or WSL. To run the programs with your own rights, add --no-sandbox.`,
  notClass: "expected a folder or a .zip",
  emptyClass: "it holds no student",
  largeClass: (files: number) =>
    `a class is limited to ${
      counted(files, "file")
    }, and its zip to 1 GiB; unzip a larger one first`,
  leadsOutside: (path: string) =>
    `the archive has an entry that points outside its folder: ${quote(path)}`,
  largeSubmission: (limits: Record<"mebibytes" | "files" | "depth", number>) =>
    `a submission is limited to ${
      counted(limits.files, "file")
    }, ${limits.mebibytes} MiB of sources and zips, and ${limits.depth} zips one inside another`,
  nothingToJudge: (others: string[], known: string[]) =>
    `${
      others.length === 0 ? "no file was handed in" : `no source is among ${all(others)}`
    }: expected ${any([...known, ".zip"])}`,
  classInside: (folder: string) =>
    `the submissions of several students are inside ${folder}: name that folder, or its zip`,
  noPoints: "no points may be negative, and some must be more than 0",
  notCalled:
    "No sandbox works here, so naipe did not call the program's functions, which could examine its logic. If none of them can harm your files, add --no-sandbox",
  leftOutCopy: (copy: string) =>
    `${copy} was taken for a copy and left out, though it differs from the original.`,
  whoIsAStudent: (doubts: string[], byFolder: string, byFile: string) =>
    `naipe cannot tell who the students are.\n${
      doubts.map((doubt) => `  ${doubt}\n`).join("")
    }Add one of these:\n  --each folder  each entry at the top is a student: ${byFolder}\n  --each file    each source is a student: ${byFile}`,
  reading: (count: number, names: string) => `${counted(count, "student")} (${names})`,
  holdsPrograms: (entry: string, count: number, paths: string) =>
    `${entry} holds ${counted(count, "program")}: ${paths}`,
  folderAmongFiles: (entry: string) => `${entry} is a folder, beside students who are not`,
  folderBesideDownload: (entry: string) =>
    `${entry} is a folder, and no part of the download that is beside it`,
  handedInSeveral: (entries: string[]) =>
    `${all(entries)} were taken for the work of one student, and only one program was marked.`,
  packedTest: "a test for judging programs cannot be compressed: unpack it first",
};

export type Phrases = typeof phrases;
